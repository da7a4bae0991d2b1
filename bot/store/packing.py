"""Deflating long values that no query looks into. A column may hold either form."""

import zlib
from functools import lru_cache

from bot.store.deflate_dictionary import PHRASES

_WINDOW = -13  # 8 KB, and no header
_PRIMED = zlib.compressobj(9, zlib.DEFLATED, _WINDOW, 4, zdict=PHRASES)


@lru_cache(maxsize=256)
def pack(text: str) -> str | bytes:
    """Whichever form is shorter."""
    packer = _PRIMED.copy()
    plain = text.encode()
    packed = packer.compress(plain) + packer.flush()
    return packed if len(packed) < len(plain) else text


def unpack(value: str | bytes) -> str:
    """The text that `pack` was given. Raises `ValueError` if it has been damaged."""
    if isinstance(value, str):
        return value
    unpacker = zlib.decompressobj(_WINDOW, zdict=PHRASES)
    try:
        plain = unpacker.decompress(value)
    except zlib.error as error:
        raise ValueError(f"a packed value is damaged: {error}") from None
    if not unpacker.eof:
        raise ValueError("a packed value is cut short")
    return plain.decode()

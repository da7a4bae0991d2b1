"""Type for pictures: EB Garamond, and for a name that it cannot set, a font that can."""

import shutil
import subprocess
from functools import lru_cache
from importlib import resources

from PIL import ImageFont

Font = ImageFont.FreeTypeFont
_GARAMOND = str(resources.files("fontpkg_eb_garamond") / "files/EBGaramond[wght].ttf")
_ITALIC = str(resources.files("fontpkg_eb_garamond") / "files/EBGaramond-Italic[wght].ttf")
_EAST_ASIAN = str(resources.files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf")


@lru_cache(maxsize=64)
def _open(path: str, size: int, weight: int = 500) -> Font:
    opened = ImageFont.truetype(path, size)
    if path in (_GARAMOND, _ITALIC):
        opened.set_variation_by_axes([weight])
    return opened


def font(size: int, weight: int = 500, italic: bool = False) -> Font:
    return _open(_ITALIC if italic else _GARAMOND, size, weight)


def font_for(text: str, size: int, weight: int = 500) -> Font:
    return _open(_best_for(text), size, weight)


def settable(text: str) -> str:
    """Without what its font lacks, such as emoji, which would print as boxes."""
    path = _best_for(text)
    return " ".join("".join(char for char in text if _has_glyph(path, char)).split())


@lru_cache(maxsize=4096)
def _has_glyph(path: str, char: str) -> bool:
    probe = _open(path, 24)
    return char == " " or bytes(probe.getmask(char)) != bytes(probe.getmask("\uffff"))


@lru_cache(maxsize=512)
def _best_for(text: str) -> str:
    def lacks(path: str) -> list[str]:
        return [char for char in text if char.isalnum() and not _has_glyph(path, char)]

    if not lacks(_GARAMOND):
        return _GARAMOND
    unset = lacks(_EAST_ASIAN)
    choices = [_GARAMOND, _EAST_ASIAN, *(_on_this_system(unset[0]) if unset else ())]
    return min(choices, key=lambda path: len(lacks(path)))


@lru_cache(maxsize=256)
def _on_this_system(char: str) -> tuple[str, ...]:
    """The font that fontconfig would set it in, where the host has fontconfig."""
    if not (fc_match := shutil.which("fc-match")):
        return ()
    try:
        wanted = f":charset={ord(char):x}:scalable=true:color=false"
        path = subprocess.check_output([fc_match, "-f", "%{file}", wanted], text=True, timeout=5)
        _open(path, 24)
    except (OSError, subprocess.SubprocessError):
        return ()
    return (path,)


def _wrapped(text: str, face: Font, width: int) -> list[str]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if face.getlength(joined) <= width:
            lines[-1] = joined
            continue
        lines.append("")
        for char in word:  # a word longer than the line is broken
            if face.getlength(lines[-1] + char) > width:
                lines.append("")
            lines[-1] += char
    return [line for line in lines if line]


def wrapped(text: str, size: int, width: int, weight: int = 500) -> tuple[Font, list[str]]:
    face = font_for(text, size, weight)
    return face, _wrapped(text, face, width)

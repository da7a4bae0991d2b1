"""Type for pictures: EB Garamond, and for each letter that it lacks, a font that has it."""

import io
import shutil
import subprocess
import unicodedata
from bisect import bisect
from functools import lru_cache
from importlib import resources
from typing import Any

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont

Font = ImageFont.FreeTypeFont
_Point = tuple[float, float]
_Ink = int | str | tuple[int, ...]
_GARAMOND = str(resources.files("fontpkg_eb_garamond") / "files/EBGaramond[wght].ttf")
_ITALIC = str(resources.files("fontpkg_eb_garamond") / "files/EBGaramond-Italic[wght].ttf")
_EAST_ASIAN = str(resources.files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf")
_FIRA_GO = "figo"  # its name in pymupdf_fonts


@lru_cache(maxsize=8)  # each takes a megabyte or more
def _open(path: str, size: int, weight: int = 500) -> Font:
    source = io.BytesIO(pymupdf_fonts.myfont(path)) if path == _FIRA_GO else path
    opened = ImageFont.truetype(source, size)
    if path in (_GARAMOND, _ITALIC):
        opened.set_variation_by_axes([weight])
    return opened


class _Mixed(Font):
    """Garamond's measures, with each run of a line set in a font that has its letters."""

    def __init__(self, size: int, weight: int) -> None:
        super().__init__(_GARAMOND, size)
        self._weight = weight

    def _pieces(self, text: str | bytes) -> list[tuple[str, Font]]:
        runs = _runs(str(text))
        return [(run, _open(path, int(self.size), self._weight)) for run, path in runs]

    def getlength(self, text: str | bytes, *args: Any, **kwargs: Any) -> float:
        return sum(face.getlength(run) for run, face in self._pieces(text))

    def write(
        self, pen: ImageDraw.ImageDraw, at: _Point, text: str, ink: _Ink, anchor: str
    ) -> None:
        """Set each run after the one before, on one baseline."""
        length = self.getlength(text)
        ascent, descent = self.getmetrics()
        x = at[0] - {"l": 0, "m": length / 2, "r": length}[anchor[0]]
        baseline = at[1] + {"a": ascent, "m": (ascent - descent) / 2, "s": 0}[anchor[1]]
        for run, face in self._pieces(text):
            pen.text((x, baseline), run, ink, face, "ls")
            x += face.getlength(run)

    def getmask2(self, text: str | bytes, *args: Any, **kwargs: Any) -> tuple[Any, tuple[int, int]]:
        """Kept for compatibility, for programs that hand this font to `ImageDraw.text`.

        That wants Pillow's inner image, and its offset from the anchor. We use `write` instead.
        """
        anchor = kwargs.get("anchor") or (args[5] if len(args) > 5 else None) or "la"
        reach_x = int(self.getlength(text) + self.size)
        reach_y = int(2 * self.size)
        stencil = Image.new("L", (2 * reach_x, 2 * reach_y))
        self.write(ImageDraw.Draw(stencil), (reach_x, reach_y), str(text), 255, anchor)
        return stencil.im, (-reach_x, -reach_y)


def _runs(text: str) -> list[tuple[str, str]]:
    """Stretches of one font, from left to right. Spaces and marks stay with what precedes them."""
    runs: list[tuple[str, str]] = []
    for char in text:
        if runs and not char.isalpha() and _has_glyph(runs[-1][1], char):
            path = runs[-1][1]
        else:
            path = _font_of(char) or _GARAMOND
        if runs and runs[-1][1] == path:
            runs[-1] = runs[-1][0] + char, path
        else:
            runs.append((char, path))
    # Each run is shaped by itself, so a right-to-left one would carry its last space to its left.
    pieces = []
    for run, path in runs:
        end = max((n + 1 for n, char in enumerate(run) if _is_letter(char)), default=len(run))
        pieces += [(piece, path) for piece in (run[:end], run[end:]) if piece]
    return pieces


def _is_letter(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM"


def font(size: int, weight: int = 500, italic: bool = False) -> Font:
    """Garamond, for the bot's own words."""
    return _open(_ITALIC if italic else _GARAMOND, size, weight)


def font_for(text: str, size: int, weight: int = 500) -> Font:
    """A font for a player's text, in whatever script. Draw it with `write`."""
    plain = all(_font_of(char) == _GARAMOND for char in text)
    return font(size, weight) if plain else _Mixed(size, weight)


def write(
    pen: ImageDraw.ImageDraw, at: _Point, text: str, ink: _Ink, face: Font, *, anchor: str
) -> None:
    """As `ImageDraw.text`, for a font that came from `font_for`, `shortened` or `wrapped`."""
    if isinstance(face, _Mixed):
        face.write(pen, at, text, ink, anchor)
    else:
        pen.text(at, text, ink, face, anchor)


def settable(text: str) -> str:
    """Without what no font has, such as most emoji, which would print as boxes."""
    words = ("".join(filter(_font_of, word)) for word in text.split())
    return " ".join(word for word in words if word)


@lru_cache(maxsize=4096)
def _has_glyph(path: str, char: str) -> bool:
    """A font draws a letter that it lacks as it draws U+FFFF, which is no letter."""
    probe = _open(path, 24)
    return char == " " or bytes(probe.getmask(char)) != bytes(probe.getmask("\uffff"))


@lru_cache(maxsize=4096)
def _font_of(char: str) -> str | None:
    for path in (_GARAMOND, _FIRA_GO, _EAST_ASIAN, *_found_here):
        if _has_glyph(path, char):
            return path
    if not _is_letter(char):
        return None
    for path in _on_this_system(char):
        if _has_glyph(path, char):
            _found_here.append(path)
            return path
    return None


_found_here: list[str] = []
"""The host's fonts that have served, so that fontconfig is asked once for each script."""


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


def shortened(text: str, size: int, width: float, weight: int = 500) -> tuple[Font, str]:
    """For one line: cut with an ellipsis if it is too long."""
    face = font_for(text, size, weight)
    if face.getlength(text) <= width:
        return face, text
    fits = bisect(range(len(text)), width, key=lambda n: face.getlength(f"{text[:n]}…"))
    return face, f"{text[: max(0, fits - 1)].rstrip()}…"


def wrapped(text: str, size: int, width: int, weight: int = 500) -> tuple[Font, list[str]]:
    """The text broken into lines of at most this width, and the font to set them in."""
    face = font_for(text, size, weight)
    return face, _wrapped(text, face, width)

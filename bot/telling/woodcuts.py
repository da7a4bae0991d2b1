"""Small pictures in the printer's ink, drawn on a square of 100 by 100."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from bot.telling.page import Cut
from bot.telling.paper import INK

_FINE = 4  # drawn this much larger, and shrunk to smooth the edges


def _shade(ink: bool) -> int:
    return 255 if ink else 0


class _Knife:
    def __init__(self) -> None:
        self.block = Image.new("L", (100 * _FINE, 100 * _FINE))
        self._pen = ImageDraw.Draw(self.block)

    def shape(self, *points: float, ink: bool = True) -> None:
        self._pen.polygon([n * _FINE for n in points], _shade(ink))

    def line(self, *points: float, width: int = 6, ink: bool = True) -> None:
        self._pen.line([n * _FINE for n in points], _shade(ink), width * _FINE, "curve")

    def oval(self, *box: float, ink: bool = True) -> None:
        self._pen.ellipse([n * _FINE for n in box], _shade(ink))

    def mirror(self) -> None:
        self.block.paste(255, mask=self.block.transpose(Image.Transpose.FLIP_LEFT_RIGHT))


def _banner(knife: _Knife) -> None:
    knife.line(20, 8, 20, 96)
    knife.shape(20, 12, 92, 12, 74, 35, 92, 58, 20, 58)
    knife.line(46, 22, 46, 48, width=5, ink=False)
    knife.line(34, 35, 58, 35, width=5, ink=False)


def _swords(knife: _Knife) -> None:
    knife.shape(6, 6, 20, 10, 74, 66, 66, 74, 10, 20)
    knife.line(58, 82, 82, 58)
    knife.line(70, 70, 88, 88, width=7)
    knife.oval(84, 84, 96, 96)
    knife.mirror()


def _grave(knife: _Knife) -> None:
    knife.oval(22, 6, 78, 62)
    knife.shape(22, 34, 78, 34, 78, 86, 22, 86)
    knife.line(6, 91, 94, 91)
    knife.line(50, 22, 50, 70, ink=False)
    knife.line(35, 39, 65, 39, ink=False)


def _gallows(knife: _Knife) -> None:
    knife.line(6, 93, 62, 93, width=7)
    knife.line(22, 93, 22, 10, 86, 10, width=8)
    knife.line(22, 36, 48, 10, width=5)
    knife.line(74, 10, 74, 44, width=4)
    knife.oval(62, 42, 86, 72)
    knife.oval(67, 47, 81, 67, ink=False)


def _coins(knife: _Knife) -> None:
    for top in (74, 60, 46, 32, 18):
        knife.oval(2, top - 3, 62, top + 23, ink=False)
        knife.oval(4, top, 60, top + 20)
    knife.oval(46, 44, 100, 98, ink=False)
    knife.oval(50, 48, 96, 94)
    knife.shape(61, 79, 61, 63, 67, 71, 73, 61, 79, 71, 85, 63, 85, 79, ink=False)


def _hourglass(knife: _Knife) -> None:
    knife.line(18, 8, 50, 8, width=7)
    knife.line(18, 92, 50, 92, width=7)
    knife.line(26, 8, 28, 28, 47, 50, 28, 72, 26, 92, width=4)
    knife.shape(34, 30, 50, 30, 50, 50)
    knife.shape(30, 90, 50, 68, 50, 90)
    knife.mirror()


def _crown(knife: _Knife) -> None:
    knife.shape(16, 72, 8, 28, 32, 50, 50, 18, 50, 72)
    knife.line(16, 82, 50, 82, width=9)
    knife.oval(2, 20, 14, 32)
    knife.oval(44, 10, 56, 22)
    knife.mirror()


def _goat(knife: _Knife) -> None:
    knife.shape(50, 28, 36, 30, 32, 46, 41, 76, 50, 80)
    knife.shape(43, 78, 50, 99, 50, 78)
    knife.shape(35, 36, 20, 38, 8, 52, 24, 51, 35, 45)
    knife.shape(47, 30, 42, 12, 30, 2, 15, 4, 6, 16, 9, 28, 13, 17, 20, 11, 29, 12, 35, 20, 37, 32)
    knife.shape(36, 44, 45, 47, 44, 51, 38, 49, ink=False)
    knife.oval(44, 69, 48, 74, ink=False)
    half = knife.block.crop((0, 0, 50 * _FINE, 100 * _FINE))
    knife.block.paste(half.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (50 * _FINE, 0))


_CUTS: dict[Cut | None, Callable[[_Knife], None]] = {
    Cut.BANNER: _banner,
    Cut.SWORDS: _swords,
    Cut.GRAVE: _grave,
    Cut.GALLOWS: _gallows,
    Cut.COINS: _coins,
    Cut.HOURGLASS: _hourglass,
    Cut.CROWN: _crown,
    None: _goat,
}


def press(image: Image.Image, cut: Cut | None, at: tuple[int, int], size: int) -> None:
    """Print a woodcut on the image. A `cut` of None is the tavern's own sign."""
    knife = _Knife()
    _CUTS[cut](knife)
    image.paste(INK, at, knife.block.resize((size, size), Image.Resampling.BOX))

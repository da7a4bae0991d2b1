"""Printing a page, in the wanted poster's style and in type that a phone can show."""

from PIL import Image, ImageDraw

from bot.telling import fortunes_chart, paper, woodcuts
from bot.telling.lettering import font, shortened, write
from bot.telling.page import Column, Page
from bot.telling.paper import INK, RED
from bot.telling.poster import printable
from rules.fortunes import Fortunes

_WIDTH = 800
_LEFT = 76
_RIGHT = 724
_TYPE = 38
# The height of each part.
_MASTHEAD = 270
_HEADING = 66
_ROW = 48
_CHART = 290
_GAP = 16
_FOOT = 56


def draw(page: Page, fortunes: Fortunes | None = None) -> bytes:
    """The page as a PNG file, with its duel's chart if there are fortunes to draw."""

    def depth(column: Column) -> int:
        chart = _CHART + _ROW if column.with_duel and fortunes else 0
        return _HEADING + _ROW * len(column.rows) + chart + _GAP

    image = paper.sheet(_WIDTH, _MASTHEAD + sum(map(depth, page.columns)) + _FOOT, page.dateline)
    pen = ImageDraw.Draw(image)
    woodcuts.press(image, None, (_LEFT - 6, 78), 140)
    middle = (_LEFT + 140 + _RIGHT) / 2
    pen.text((middle, 122), page.title, INK, font(66, 800), "mm")
    pen.text((middle, 190), page.dateline, INK, font(34, italic=True), "mm")
    paper.rule(pen, _LEFT, _RIGHT, _MASTHEAD - 24)
    top = _MASTHEAD
    for column in page.columns:
        _column(image, column, top)
        if column.with_duel and fortunes:
            y = top + _HEADING + _ROW * len(column.rows)
            short = [shortened(printable(name), _TYPE, 190)[1] for name in page.duellists]
            _row(pen, y, fortunes_chart.caption(fortunes, short, page.unit), "")
            box = _LEFT, y + _ROW, _RIGHT, y + _ROW + _CHART
            fortunes_chart.plot(image, box, fortunes, page.duellists, page.unit)
        top += depth(column)
    return paper.png(image)


def _column(image: Image.Image, column: Column, top: int) -> None:
    pen = ImageDraw.Draw(image)
    heading = column.heading.upper()
    face = font(36, 800)
    woodcuts.press(image, column.cut, (_LEFT, top + 2), 54)
    pen.text((_LEFT + 70, top + 30), heading, RED, face, "lm")
    pen.line((_LEFT + 86 + face.getlength(heading), top + 32, _RIGHT, top + 32), INK, 2)
    for n, row in enumerate(column.rows):
        _row(pen, top + _HEADING + n * _ROW, *row)


def _row(pen: ImageDraw.ImageDraw, top: int, words: str, figure: str) -> None:
    y = top + _ROW / 2
    bold = font(_TYPE, 700)
    room = _RIGHT - _LEFT - (bold.getlength(figure) + 20 if figure else 0)
    face, line = shortened(printable(words), _TYPE, room, 600)
    if line.endswith("…"):  # smaller type, before any word is lost
        face, line = shortened(printable(words), _TYPE - 7, room, 600)
    write(pen, (_LEFT, y), line, INK, face, anchor="lm")
    pen.text((_RIGHT, y), figure, RED, bold, "rm")

"""The wanted poster, drawn from nothing but type, rules and noise."""

import io
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.telling import lettering
from bot.telling.lettering import Font, settable, wrapped
from bot.telling.watch import Prices, price_words

WIDTH, HEIGHT, MARGIN = 800, 1100, 80
_MIDDLE, _MEASURE = WIDTH // 2, WIDTH - 2 * MARGIN
_PAPER, _SCORCH, _INK, _RED = (236, 220, 182), (120, 82, 40), (42, 28, 20), (134, 28, 24)
_MOST_LISTED = 8


def alt_text(warband: str, prices: Prices) -> str:
    return f"Wanted poster for {warband}, dead or alive. Rewards: {price_words(prices)}."[:1024]


def printable(text: str) -> str:
    return settable(text) or "(a name no printer can set)"


def fitted(text: str, width: int, height: int, largest: int, weight: int) -> tuple[Font, list[str]]:
    """The largest type at which the text fits the box, breaking words only as a last resort."""
    for size in range(largest, 9, -2):
        font, lines = wrapped(text, size, width, weight)
        whole = " ".join(lines) == text or size <= largest // 2
        if whole and len(lines) * size * 1.1 <= height:
            break
    return font, lines


def _paper(seed: str) -> Image.Image:
    luck = random.Random(seed)  # one warband, one sheet: a re-post looks the same

    def noise(across: int) -> Image.Image:
        size = across, across * HEIGHT // WIDTH
        grain = Image.frombytes("L", size, luck.randbytes(size[0] * size[1]))
        return grain.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)

    edge = Image.new("L", (WIDTH // 4, HEIGHT // 4), 150)
    ImageDraw.Draw(edge).rectangle((6, 6, WIDTH // 4 - 7, HEIGHT // 4 - 7), fill=0)
    age = edge.filter(ImageFilter.GaussianBlur(8)).resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)
    for across, depth in ((7, 8), (40, 18), (400, 20)):
        age = ImageChops.add(age, noise(across).point([level // depth for level in range(256)]))
    size = WIDTH, HEIGHT
    return Image.composite(Image.new("RGB", size, _SCORCH), Image.new("RGB", size, _PAPER), age)


def _rule(pen: ImageDraw.ImageDraw, y: int) -> None:
    pen.line((MARGIN + 30, y, _MIDDLE - 34, y), _INK, 2)
    pen.line((_MIDDLE + 34, y, WIDTH - MARGIN - 30, y), _INK, 2)
    pen.text((_MIDDLE, y - 3), "❦", _RED, lettering.font(32), anchor="mm")


def _block(
    pen: ImageDraw.ImageDraw, at: tuple[int, float], font: Font, lines: list[str], anchor: str
) -> None:
    for n, line in enumerate(lines):
        y = at[1] + (n - (len(lines) - 1) / 2) * font.size * 1.1
        pen.text((at[0], y), line, _INK, font, anchor=anchor)


def _rewards(pen: ImageDraw.ImageDraw, prices: Prices, top: int, bottom: int) -> None:
    rows = [(printable(name), f"{cost:,} gc" if cost else "apply within") for name, cost in prices]
    rows = rows or [("Any of their number", "apply within")]
    if len(rows) > _MOST_LISTED:
        rest = prices[_MOST_LISTED - 1 :]
        total = sum(cost or 0 for _, cost in rest)
        rows[_MOST_LISTED - 1 :] = [
            (f"and {len(rest)} more", f"{total:,} gc" if total else "apply within")
        ]
    step = min(68, (bottom - top) // max(1, len(rows)))
    size, left, right = int(step * 0.66), MARGIN + 20, WIDTH - MARGIN - 20
    for n, (name, price) in enumerate(rows):
        y = (top + bottom) / 2 + (n - (len(rows) - 1) / 2) * step
        figures = (
            lettering.font(size, 700)
            if price[0].isdigit()
            else lettering.font(size * 3 // 4, italic=True)
        )
        stop = int(right - figures.getlength(price)) - 16
        font, lines = fitted(name, stop - left - 8, step, size, 600)
        _block(pen, (left, y), font, lines, "lm")
        for x in range(stop - 4, int(left + max(map(font.getlength, lines))) + 12, -14):
            pen.ellipse((x, y + size * 0.2, x + 2, y + size * 0.2 + 2), _INK)
        pen.text((right, y), price, _RED, figures, anchor="rm")


def draw(warband: str, prices: Prices) -> bytes:
    image = _paper(warband)
    pen = ImageDraw.Draw(image)
    pen.rectangle((34, 34, WIDTH - 35, HEIGHT - 35), outline=_INK, width=6)
    pen.rectangle((47, 47, WIDTH - 48, HEIGHT - 48), outline=_INK, width=2)
    for y, text, font, colour in (
        (100, "BY  ORDER  OF  THE  WATCH", lettering.font(30, 600), _INK),
        (200, "WANTED", lettering.font(138, 800), _INK),
        (298, "DEAD  OR  ALIVE", lettering.font(50, 700), _RED),
        (392, "the outlaw warband known as", lettering.font(32, italic=True), _INK),
        (638, "R E W A R D S", lettering.font(30, 700), _INK),
        (
            992,
            "Paid in full for any of their number, henchmen too.",
            lettering.font(27, italic=True),
            _INK,
        ),
        (1024, "Outlaws need not apply.", lettering.font(27, italic=True), _INK),
    ):
        pen.text((_MIDDLE, y), text, colour, font, anchor="mm")
    _rule(pen, 348)
    _block(pen, (_MIDDLE, 490), *fitted(printable(warband), _MEASURE, 150, 80, 800), "mm")
    _rule(pen, 590)
    _rewards(pen, prices, 664, 960)
    out = io.BytesIO()
    image.save(out, "PNG")
    return out.getvalue()

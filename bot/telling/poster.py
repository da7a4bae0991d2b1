"""The wanted poster, drawn from nothing but type, rules and noise."""

from PIL import ImageDraw

from bot.telling import lettering, paper
from bot.telling.lettering import Font, settable, wrapped
from bot.telling.paper import INK, RED
from bot.telling.watch import Prices, price_words

WIDTH = 800
HEIGHT = 1100
MARGIN = 80
_MIDDLE = WIDTH // 2
_TEXT_WIDTH = WIDTH - 2 * MARGIN
_MOST_LISTED = 8


def alt_text(warband: str, prices: Prices) -> str:
    """What the poster says, for those who cannot see it."""
    return f"Wanted poster for {warband}, dead or alive. Rewards: {price_words(prices)}."[:1024]


def printable(text: str) -> str:
    """A name without the signs that no font has, and never empty."""
    return settable(text) or "(a name no printer can set)"


def fitted(text: str, width: int, height: int, largest: int, weight: int) -> tuple[Font, list[str]]:
    """The largest type at which the text fits the box, breaking words only as a last resort."""
    for size in range(largest, 9, -2):
        font, lines = wrapped(text, size, width, weight)
        whole = " ".join(lines) == text or size <= largest // 2
        if whole and len(lines) * size * 1.1 <= height:
            break
    return font, lines


def _block(
    pen: ImageDraw.ImageDraw, at: tuple[int, float], font: Font, lines: list[str], anchor: str
) -> None:
    for n, line in enumerate(lines):
        y = at[1] + (n - (len(lines) - 1) / 2) * font.size * 1.1
        lettering.write(pen, (at[0], y), line, INK, font, anchor=anchor)


def _rewards(pen: ImageDraw.ImageDraw, prices: Prices, top: int, bottom: int) -> None:
    rows = [(printable(name), f"{cost:,} gc" if cost else "price unknown") for name, cost in prices]
    rows = rows or [("Any of their warriors", "price unknown")]
    if len(rows) > _MOST_LISTED:
        rest = prices[_MOST_LISTED - 1 :]
        total = sum(cost or 0 for _, cost in rest)
        rows[_MOST_LISTED - 1 :] = [
            (f"and {len(rest)} more", f"{total:,} gc" if total else "price unknown")
        ]
    step = min(68, (bottom - top) // max(1, len(rows)))
    size = int(step * 0.66)
    left = MARGIN + 20
    right = WIDTH - MARGIN - 20
    for n, (name, price) in enumerate(rows):
        y = (top + bottom) / 2 + (n - (len(rows) - 1) / 2) * step
        if price[0].isdigit():
            figures = lettering.font(size, 700)
        else:
            figures = lettering.font(size * 3 // 4, italic=True)
        stop = int(right - figures.getlength(price)) - 16
        font, lines = fitted(name, stop - left - 8, step, size, 600)
        _block(pen, (left, y), font, lines, "lm")
        name_ends = int(left + max(map(font.getlength, lines)))
        for x in range(stop - 4, name_ends + 12, -14):  # dots, from the price back to the name
            pen.ellipse((x, y + size * 0.2, x + 2, y + size * 0.2 + 2), INK)
        pen.text((right, y), price, RED, figures, anchor="rm")


def draw(warband: str, prices: Prices) -> bytes:
    """The poster for this warband, as a PNG file."""
    image = paper.sheet(WIDTH, HEIGHT, warband)
    pen = ImageDraw.Draw(image)
    for y, text, font, colour in (
        (100, "BY  ORDER  OF  THE  WATCH", lettering.font(30, 600), INK),
        (200, "WANTED", lettering.font(138, 800), INK),
        (298, "DEAD  OR  ALIVE", lettering.font(50, 700), RED),
        (392, "the outlaw warband known as", lettering.font(32, italic=True), INK),
        (638, "R E W A R D S", lettering.font(30, 700), INK),
        (
            992,
            "Paid in full for any of their warriors, henchmen too.",
            lettering.font(27, italic=True),
            INK,
        ),
        (1024, "No reward is paid to outlaws.", lettering.font(27, italic=True), INK),
    ):
        pen.text((_MIDDLE, y), text, colour, font, anchor="mm")
    paper.rule(pen, MARGIN + 30, WIDTH - MARGIN - 30, 348)
    _block(pen, (_MIDDLE, 490), *fitted(printable(warband), _TEXT_WIDTH, 150, 80, 800), "mm")
    paper.rule(pen, MARGIN + 30, WIDTH - MARGIN - 30, 590)
    _rewards(pen, prices, 664, 960)
    return paper.png(image)

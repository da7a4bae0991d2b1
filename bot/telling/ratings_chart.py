"""The chart of ratings through a season."""

import io
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from bot.telling.lettering import font, font_for, settable, write

_WIDTH = 900
_LEFT = 100
_RIGHT = 860
_TOP = 100
_BOTTOM = 560
_LINE = 44  # the height of each warband's line in the key
_PAPER = "#f4ecd8"
_INK = "#2b2118"
_FAINT = "#d6cab0"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#8c7b00")


def alt_text(series: Mapping[str, Sequence[int]]) -> str:
    """What the chart shows, for those who cannot see it."""
    return "Ratings: " + "; ".join(f"{name} from {r[0]} to {r[-1]}" for name, r in series.items())


def draw(series: Mapping[str, Sequence[int]]) -> bytes:
    """A PNG file with a line for each warband, from its rating after each game."""
    picture = Image.new("RGB", (_WIDTH, _BOTTOM + 120 + _LINE * len(series)), _PAPER)
    pen = ImageDraw.Draw(picture)
    every = [rating for ratings in series.values() for rating in ratings]
    step = 10 * (1 + (max(every) - min(every)) // 50)
    low = min(every) // step * step
    high = (max(every) // step + 1) * step
    games = max(1, *(len(ratings) - 1 for ratings in series.values()))

    def at(game: int, rating: int) -> tuple[float, float]:
        across = game / games
        up = (rating - low) / (high - low)
        return _LEFT + (_RIGHT - _LEFT) * across, _BOTTOM - (_BOTTOM - _TOP) * up

    pen.text((_WIDTH / 2, 48), "Ratings, by games played", _INK, font(44, 700), "mm")
    for rating in range(low, high + 1, step):
        pen.line([at(0, rating), at(games, rating)], _FAINT, 2)
        pen.text((_LEFT - 20, at(0, rating)[1]), str(rating), _INK, font(32), "rm")
    for game in range(0, games + 1, 1 + games // 12):
        pen.text((at(game, low)[0], _BOTTOM + 34), str(game), _INK, font(32), "mm")
    for n, (name, ratings) in enumerate(series.items()):
        colour = _COLOURS[n % len(_COLOURS)]
        row = _BOTTOM + 105 + _LINE * n
        points = [at(game, rating) for game, rating in enumerate(ratings)]
        pen.line(points, colour, 6, "curve")
        for x, y in (*points, (_LEFT, row)):
            pen.ellipse((x - 9, y - 9, x + 9, y + 9), colour)
        label = settable(f"{name[:40]} · {ratings[-1]}")
        write(pen, (_LEFT + 28, row), label, _INK, font_for(label, 34), anchor="lm")
    out = io.BytesIO()
    picture.save(out, "PNG")
    return out.getvalue()

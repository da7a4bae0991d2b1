"""The picture of a duel's fortunes: each hero's chance of winning, turn by turn."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.telling.lettering import Font, font, font_for, shortened
from bot.telling.paper import INK, PAPER, RED, png
from bot.telling.poster import printable
from bot.telling.words import percent
from rules.fortunes import Fortunes

_WIDTH, _HEIGHT = 640, 380
_BLUE, _FAINT = (22, 78, 122), (200, 180, 140)
_A_NEAR_THING = 0.35
_FINER = 2  # lines are drawn this much larger, and shrunk to smooth them
Box = tuple[int, int, int, int]


def caption(swings: Fortunes, names: Sequence[str], unit: str) -> str:
    if swings.winner is None:
        return f"A draw, after {unit} {len(swings.chances) - 1}"
    name, his = names[swings.winner], swings.of(swings.winner)
    if (lowest := his[swings.low_point]) < _A_NEAR_THING:
        return f"{name} {'was down to' if lowest < his[0] - 1e-9 else 'had only'} {percent(lowest)}"
    turn = swings.turning_point
    end = "the win" if turn == len(his) - 1 else percent(his[turn])
    return f"{unit.title()} {turn} took {name} from {percent(his[turn - 1])} to {end}"


def alt_text(swings: Fortunes, names: Sequence[str], unit: str) -> str:
    every = 1 + len(swings.chances) // 30
    lines = (
        f"{names[side]}: {', '.join(map(percent, swings.of(side)[::-every][::-1]))}."
        for side in (0, 1)
    )
    after = f"each {unit}" if every == 1 else f"every {every} {unit}s"
    return f"{caption(swings, names, unit)}. Chance of winning after {after}. {' '.join(lines)}"


def plot(image: Image.Image, box: Box, swings: Fortunes, names: Sequence[str], unit: str) -> None:
    """The lines, scales and key, within a box of any page."""
    left, top, right, bottom = box[0] + 78, box[1] + 62, box[2] - 22, box[3] - 46
    pen, turns = ImageDraw.Draw(image), len(swings.chances) - 1

    def at(turn: int, chance: float) -> tuple[float, float]:
        return left + (right - left) * turn / turns, bottom - (bottom - top) * chance

    for chance in (0, 0.5, 1):
        pen.line([at(0, chance), at(turns, chance)], _FAINT, 2)
        _mark(image, (left - 14, at(0, chance)[1]), f"{chance:.0%}", "rm")
    for turn in range(0, turns + 1, 1 + turns // 9):
        _mark(image, (at(turn, 0)[0], bottom + 30), str(turn or unit), "mm")
    for side, colour in enumerate((_BLUE, RED)):
        x = box[0] + 20 + side * (right - box[0]) / 2
        _stroke(image, [(x, top - 42), (x + 36, top - 42)], colour, side)
        face, name = shortened(printable(names[side]), 32, (right - box[0]) / 2 - 70, 700)
        pen.text((x + 50, top - 42), name, colour, face, "lm")
        _stroke(image, [at(*each) for each in enumerate(swings.of(side))], colour, side)
    if swings.winner is not None:
        his, turn = swings.of(swings.winner), swings.turning_point
        x, y = at(turn, his[turn])
        pen.ellipse((x - 17, y - 17, x + 17, y + 17), None, INK, 4)
        x, y = at(swings.low_point, his[swings.low_point])
        if swings.low_point and his[swings.low_point] < _A_NEAR_THING:
            below = his[swings.low_point] > 0.2
            pen.text(
                (x, y + (26 if below else -28)),
                percent(his[swings.low_point]),
                INK,
                font(32, 800),
                "mm",
            )


@lru_cache(maxsize=64)
def _stencil(text: str, anchor: str) -> Image.Image:
    """With the anchor in its middle. Setting type is the slowest part of the picture."""
    stencil = Image.new("L", (160, 48))
    ImageDraw.Draw(stencil).text((80, 24), text, 255, font(28), anchor)
    return stencil


def _mark(image: Image.Image, at: tuple[float, float], text: str, anchor: str) -> None:
    image.paste(INK, (round(at[0]) - 80, round(at[1]) - 24), _stencil(text, anchor))


def _stroke(
    image: Image.Image, points: list[tuple[float, float]], colour: tuple[int, ...], side: int
) -> None:
    """One side's dots are round and the other's square, for those who cannot tell the colours."""
    xs, ys = zip(*points, strict=True)
    x0, y0 = int(min(xs)) - 10, int(min(ys)) - 10
    size = (int(max(xs)) + 11 - x0) * _FINER, (int(max(ys)) + 11 - y0) * _FINER
    stencil = Image.new("L", size)
    pen, fine = ImageDraw.Draw(stencil), [((x - x0) * _FINER, (y - y0) * _FINER) for x, y in points]
    pen.line(fine, 255, 5 * _FINER, "curve")
    for x, y in fine if len(fine) < 30 else ():
        r = 7 * _FINER
        (pen.rectangle if side else pen.ellipse)((x - r, y - r, x + r, y + r), 255)
    image.paste(colour, (x0, y0), stencil.reduce(_FINER))


def _heading(whole: str) -> tuple[Font, str]:
    """As large as shows all of it, since its point comes last."""
    room = _WIDTH - 20
    fits = 38 * (room - 10) / font_for(whole, 38, 700).getlength(whole)
    return shortened(whole, max(26, min(38, int(fits) // 2 * 2)), room, 700)


def draw(swings: Fortunes, names: Sequence[str], unit: str) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)
    short = [shortened(printable(name), 38, 170, 700)[1] for name in names]
    face, words = _heading(caption(swings, short, unit))
    ImageDraw.Draw(image).text((_WIDTH / 2, 40), words, INK, face, "mm")
    plot(image, (16, 76, _WIDTH - 16, _HEIGHT - 6), swings, names, unit)
    return png(image)

"""The picture of a duel's fortunes: each hero's chance of winning, turn by turn."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.telling.lettering import Font, font, font_for, shortened, write
from bot.telling.paper import INK, PAPER, RED, png
from bot.telling.poster import printable
from bot.telling.words import percent
from rules.fortunes import Fortunes

_WIDTH = 640
_HEIGHT = 380
_BLUE = 22, 78, 122
_FAINT = 200, 180, 140
_A_NEAR_THING = 0.35
_FINER = 2  # lines are drawn this much larger, and shrunk to smooth them
Box = tuple[int, int, int, int]


def caption(swings: Fortunes, names: Sequence[str], unit: str) -> str:
    """The duel's story in a line: how near the winner came to losing, or when it turned."""
    if swings.winner is None:
        return f"A draw, after {unit} {len(swings.chances) - 1}"
    name = names[swings.winner]
    chances = swings.of(swings.winner)
    lowest = chances[swings.low_point]
    if lowest < _A_NEAR_THING:
        fell = lowest < chances[0] - 1e-9
        return f"{name} {'was down to' if fell else 'had only'} {percent(lowest)}"
    turn = swings.turning_point
    end = "the win" if turn == len(chances) - 1 else percent(chances[turn])
    return f"{unit.title()} {turn} took {name} from {percent(chances[turn - 1])} to {end}"


def alt_text(swings: Fortunes, names: Sequence[str], unit: str) -> str:
    """What the chart shows, for those who cannot see it. A long duel's turns are thinned out."""
    every = 1 + len(swings.chances) // 30
    lines = []
    for side in (0, 1):
        from_the_end = swings.of(side)[::-every]  # so that the last turn is always given
        lines.append(f"{names[side]}: {', '.join(map(percent, reversed(from_the_end)))}.")
    after = f"each {unit}" if every == 1 else f"every {every} {unit}s"
    return f"{caption(swings, names, unit)}. Chance of winning after {after}. {' '.join(lines)}"


def plot(image: Image.Image, box: Box, swings: Fortunes, names: Sequence[str], unit: str) -> None:
    """The lines, scales and key, within a box of any page."""
    left = box[0] + 78
    top = box[1] + 62
    right = box[2] - 22
    bottom = box[3] - 46
    pen = ImageDraw.Draw(image)
    turns = len(swings.chances) - 1

    def at(turn: int, chance: float) -> tuple[float, float]:
        return left + (right - left) * turn / turns, bottom - (bottom - top) * chance

    for chance in (0, 0.5, 1):
        pen.line([at(0, chance), at(turns, chance)], _FAINT, 2)
        pen.text((left - 14, at(0, chance)[1]), f"{chance:.0%}", INK, font(28), "rm")
    for turn in range(0, turns + 1, 1 + turns // 9):
        pen.text((at(turn, 0)[0], bottom + 30), str(turn or unit), INK, font(28), "mm")
    half = (right - box[0]) / 2
    for side, colour in enumerate((_BLUE, RED)):
        x = box[0] + 20 + side * half
        _stroke(image, [(x, top - 42), (x + 36, top - 42)], colour, side)
        face, name = shortened(printable(names[side]), 32, half - 70, 700)
        write(pen, (x + 50, top - 42), name, colour, face, anchor="lm")
        _stroke(image, [at(*each) for each in enumerate(swings.of(side))], colour, side)
    if swings.winner is None:
        return
    chances = swings.of(swings.winner)
    x, y = at(swings.turning_point, chances[swings.turning_point])
    pen.ellipse((x - 17, y - 17, x + 17, y + 17), outline=INK, width=4)
    lowest = chances[swings.low_point]
    if swings.low_point and lowest < _A_NEAR_THING:
        x, y = at(swings.low_point, lowest)
        has_room_below = lowest > 0.2
        y += 26 if has_room_below else -28
        pen.text((x, y), percent(lowest), INK, font(32, 800), "mm")


def _stroke(
    image: Image.Image, points: list[tuple[float, float]], colour: tuple[int, ...], side: int
) -> None:
    """One side's dots are round and the other's square, for those who cannot tell the colours."""
    xs, ys = zip(*points, strict=True)
    x0 = int(min(xs)) - 10
    y0 = int(min(ys)) - 10
    size = (int(max(xs)) + 11 - x0) * _FINER, (int(max(ys)) + 11 - y0) * _FINER
    stencil = Image.new("L", size)
    pen = ImageDraw.Draw(stencil)
    fine = [((x - x0) * _FINER, (y - y0) * _FINER) for x, y in points]
    pen.line(fine, 255, 5 * _FINER, "curve")
    if len(fine) < 30:  # any more dots would run together
        dot = pen.rectangle if side else pen.ellipse
        radius = 7 * _FINER
        for x, y in fine:
            dot((x - radius, y - radius, x + radius, y + radius), 255)
    image.paste(colour, (x0, y0), stencil.reduce(_FINER))


def _heading(whole: str) -> tuple[Font, str]:
    """As large as shows all of it, since its point comes last."""
    room = _WIDTH - 20
    fits = 38 * (room - 10) / font_for(whole, 38, 700).getlength(whole)
    return shortened(whole, max(26, min(38, int(fits) // 2 * 2)), room, 700)


def draw(swings: Fortunes, names: Sequence[str], unit: str) -> bytes:
    """The chart by itself, as a PNG file."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)
    short = [shortened(printable(name), 38, 170, 700)[1] for name in names]
    face, words = _heading(caption(swings, short, unit))
    write(ImageDraw.Draw(image), (_WIDTH / 2, 40), words, INK, face, anchor="mm")
    plot(image, (16, 76, _WIDTH - 16, _HEIGHT - 6), swings, names, unit)
    return png(image)

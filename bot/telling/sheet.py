"""The roster sheet: one long picture for a phone, or A4 pages to print."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.rosters.notes import Notes
from bot.rosters.roster import Roster
from bot.telling import lettering
from bot.telling.words import counted
from rules.catalogue import entries
from rules.hero import Hero
from rules.roster.classes import skill_lists
from rules.roster.experience import track

_PAPER, _INK, _FAINT, _RED = (255, 255, 255), (30, 24, 20), (170, 160, 150), (134, 28, 24)
_WIDTH, _PAD = 780, 22
_A4, _DPI, _MARGIN = (1654, 2339), 200, 40
_BOXES_A_ROW = 30
_MOST_ON_A_PHONE = 20


@dataclass(frozen=True)
class Sheet:
    picture: bytes
    pdf: bytes
    alt_text: str


class _Panel:
    """A column's width of paper, written on from the top and then cut to length."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (_WIDTH, _A4[1] - 2 * _MARGIN), _PAPER)
        self.pen, self.y = ImageDraw.Draw(self._image), _PAD // 2

    def write(
        self, text: str, size: int, weight: int = 500, colour: tuple[int, ...] = _INK
    ) -> None:
        font, lines = lettering.wrapped(lettering.settable(text), size, _WIDTH - 2 * _PAD, weight)
        for line in lines:
            self.pen.text((_PAD, self.y + size), line, colour, font, anchor="ls")
            self.y += int(size * 1.25)

    def cut(self) -> Image.Image:
        bottom = min(self.y + _PAD, self._image.height)
        self.pen.line((_PAD, bottom - 2, _WIDTH - _PAD, bottom - 2), _INK, 2)
        return self._image.crop((0, 0, _WIDTH, bottom))


def _heading(roster: Roster) -> Image.Image:
    panel = _Panel()
    panel.write(roster.name or "", 56, 800)
    panel.write(roster.type or "", 32, colour=_RED)
    panel.write(
        f"Rating {roster.rating} · {roster.gold} gc · {roster.shards or 0} wyrdstone", 34, 700
    )
    panel.write(f"Stash: {', '.join(counted(roster.stash or ())) or 'empty'}", 28)
    return panel.cut()


def _profile(panel: _Panel, warrior: Hero) -> None:
    step = (_WIDTH - 2 * _PAD) // 9
    for n, (stat, value) in enumerate(warrior.profile.items()):
        left = _PAD + n * step
        panel.pen.rectangle((left, panel.y + 6, left + step, panel.y + 76), outline=_FAINT)
        middle = left + step // 2
        panel.pen.text((middle, panel.y + 30), stat, _RED, lettering.font(22, 600), anchor="ms")
        panel.pen.text(
            (middle, panel.y + 68), str(value), _INK, lettering.font(38, 700), anchor="ms"
        )
    panel.y += 82


def _boxes(panel: _Panel, xp: int, advances: Sequence[int]) -> None:
    """A box for each point, filled as far as he has come. A thick one is an advance."""
    step, last = (_WIDTH - 2 * _PAD) // _BOXES_A_ROW, min(max(advances, default=0), 90)
    for n in range(last):
        left, top = _PAD + n % _BOXES_A_ROW * step, panel.y + 8 + n // _BOXES_A_ROW * step
        edge, width = (_INK, 3) if n + 1 in advances else (_FAINT, 1)
        panel.pen.rectangle((left, top, left + step - 4, top + step - 4), outline=edge, width=width)
        if n < xp:
            panel.pen.rectangle((left + 5, top + 5, left + step - 9, top + step - 9), fill=_RED)
    panel.y += -(-last // _BOXES_A_ROW) * step


def _warrior(
    roster: Roster, warrior: Hero, count: int = 0, raised: Sequence[str] = ()
) -> Image.Image:
    panel, kind = _Panel(), roster.type or ""
    notes = roster.notes.get(warrior.name, Notes())
    rank = "leader" if warrior.leader else "hired sword" if warrior.hired_sword else ""
    panel.write(warrior.name, 38, 800)
    unit = f"{count or ''} {warrior.unit}".strip()
    panel.write(" · ".join(filter(None, [unit, rank, f"{warrior.xp} XP"])), 28, colour=_RED)
    _profile(panel, warrior)
    panel.write(", ".join(counted(entries(warrior, kind))), 28)
    lists = () if count else notes.skill_lists or skill_lists(warrior, kind)
    noted = Notes(notes.misses, lists, notes.upkeep, notes.advances_owed, tuple(raised))
    panel.write(" · ".join(noted.entries()), 24)
    _boxes(panel, warrior.xp, track(warrior, kind, henchmen=bool(count)))
    return panel.cut()


def _pdf(panels: Sequence[Image.Image], title: str | None) -> bytes:
    """For printing, in grey: a page in colour would take 15 MB of memory."""
    pages: list[list[tuple[Image.Image, tuple[int, int]]]] = [[]]
    column, y = 0, _MARGIN
    for panel in panels:
        if y + panel.height > _A4[1] - _MARGIN:
            column, y = 1 - column, _MARGIN
            pages += [] if column else [[]]
        pages[-1].append((panel, (_MARGIN + column * (_A4[0] - 2 * _MARGIN - _WIDTH), y)))
        y += panel.height
    pdf, paper = io.BytesIO(), Image.new("L", _A4)
    for number, page in enumerate(pages):
        paper.paste(255, (0, 0, *_A4))
        for panel, corner in page:
            paper.paste(panel, corner)
        paper.save(pdf, "PDF", resolution=_DPI, append=number > 0, title=title)
    return pdf.getvalue()


def _for_a_phone(panels: Sequence[Image.Image]) -> bytes:
    shown = list(panels[: _MOST_ON_A_PHONE + 1])
    if more := len(panels) - len(shown):
        (rest := _Panel()).write(f"The PDF has {more} more.", 30)
        shown.append(rest.cut())
    long, y = Image.new("RGB", (_WIDTH, sum(panel.height for panel in shown)), _PAPER), 0
    for panel in shown:
        long.paste(panel, (0, y))
        y += panel.height
    picture = io.BytesIO()
    long.save(picture, "PNG", compress_level=3)
    return picture.getvalue()


def draw(roster: Roster) -> Sheet:
    panels = [_heading(roster), *(_warrior(roster, hero) for hero in roster.heroes)]
    panels += [_warrior(roster, g.model, g.count, g.raised) for g in roster.henchmen]
    warriors = [*roster.heroes, *(group.model for group in roster.henchmen)]
    listed = "; ".join(f"{warrior.name}, {warrior.xp} XP" for warrior in warriors)
    return Sheet(
        _for_a_phone(panels), _pdf(panels, roster.name), f"The roster of {roster.name}: {listed}."
    )

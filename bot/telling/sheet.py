"""The roster sheet: one long picture for a phone, or A4 pages to print."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from math import ceil

# Unless it is handed the PDF plugin, Pillow finds it by loading every format that it knows.
from PIL import Image, ImageDraw, ImageOps, PdfImagePlugin  # noqa: F401

from bot.rosters.notes import Notes
from bot.rosters.roster import Roster
from bot.telling import lettering
from bot.telling.words import counted
from rules.catalogue import entries
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, rules_of
from rules.roster.classes import counted_as
from rules.roster.experience import track
from rules.roster.henchmen import Group, everyone
from rules.roster.magic import spells_known
from rules.roster.numbers import rout_number
from rules.roster.profiles import armour_save
from rules.roster.rating import rating
from rules.roster.skills import skill_lists

_PAPER = (255, 255, 255)
_INK = (30, 24, 20)
_FAINT = (170, 160, 150)
_RED = (134, 28, 24)
_SHADES = 16  # of each ink, for the soft edges of letters

# In pixels. A page has two columns, each as wide as the picture for a phone.
_COLUMN = 780
_PAD = 22
_TEXT_WIDTH = _COLUMN - 2 * _PAD
_A4 = (1654, 2339)
_DPI = 200
_MARGIN = 40
_COLUMN_HEIGHT = _A4[1] - 2 * _MARGIN
_TALLEST_PICTURE = 8000
_TALLEST_LINE = 100  # a profile, or the boxes of experience
_A_LENGTH = 500  # of paper, which is enough for most warriors

_BOXES_IN_A_ROW = 30
_MOST_BOXES = 90
# Setting text is slow, so a roster far longer than any real one gives up some of it, and says so.
_MOST_LETTERS = 24_000
_MOST_RULES = 80


@dataclass(frozen=True)
class Sheet:
    """A PNG, a PDF, and the picture in words."""

    picture: bytes
    pdf: bytes
    alt_text: str


def _palette() -> Image.Image:
    """The paper, and the shades of each ink on it."""
    channels = list(_PAPER)
    for ink in (_INK, _FAINT, _RED):
        for shade in range(1, _SHADES + 1):
            for blank, full in zip(_PAPER, ink, strict=True):
                channels.append(blank + (full - blank) * shade // _SHADES)
    palette = Image.new("P", (1, 1))
    palette.putpalette(channels)
    return palette


# In these few colours a sheet takes a quarter of the memory that it would in full colour.
_PALETTE = _palette()


class _Panel:
    """A column's width of paper, written on from the top and then cut to length."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (_COLUMN, _A_LENGTH), _PAPER)
        self.pen = ImageDraw.Draw(self._image)
        self.y = _PAD // 2

    def move_down(self, by: int) -> None:
        """Adds paper when little is left, until the panel is as tall as a page's column."""
        self.y += by
        more = min(_A_LENGTH, _COLUMN_HEIGHT - self._image.height)
        if more and self.y + _TALLEST_LINE > self._image.height:
            self._image = ImageOps.expand(self._image, (0, 0, 0, more), _PAPER)
            self.pen = ImageDraw.Draw(self._image)

    def write(
        self, text: str, size: int, weight: int = 500, colour: tuple[int, ...] = _INK
    ) -> None:
        font, lines = lettering.wrapped(lettering.settable(text), size, _TEXT_WIDTH, weight)
        for line in lines:
            lettering.write(self.pen, (_PAD, self.y + size), line, colour, font, anchor="ls")
            self.move_down(int(size * 1.25))

    def cut(self, ruled: bool = True) -> Image.Image:
        bottom = min(self.y + (_PAD if ruled else 0), self._image.height)
        if ruled:
            self.pen.line((_PAD, bottom - 2, _COLUMN - _PAD, bottom - 2), _INK, 2)
        written = self._image.crop((0, 0, _COLUMN, bottom))
        return written.quantize(palette=_PALETTE, dither=Image.Dither.NONE)


def _listed(items: Iterable[str], room: int) -> str:
    """As many as fit in so many letters, and a count of the rest."""
    texts = counted(items)
    for number, text in enumerate(texts):
        room -= len(text) + 2
        if room < 0:
            return ", ".join([*texts[:number], f"and {len(texts) - number} more"])
    return ", ".join(texts)


class _Drawer:
    """Makes one roster's panels, one at a time."""

    def __init__(self, roster: Roster, catalogue: Catalogue) -> None:
        self._roster = roster
        self._type = roster.type or ""
        self._catalogue = catalogue
        self._everyone = everyone(roster.heroes, roster.henchmen)
        self._room_for_each = _MOST_LETTERS // (len(self._everyone) + 1)

    def panels(self) -> Iterator[Image.Image]:
        yield self._heading()
        for hero in self._roster.heroes:
            yield self._warrior(hero)
        for group in self._roster.henchmen:
            yield self._warrior(group.model, group)
        yield from self._rules()

    def _heading(self) -> Image.Image:
        roster = self._roster
        whole = (roster.heroes, roster.henchmen, self._type, self._catalogue)
        panel = _Panel()
        panel.write(roster.name or "", 56, 800)
        panel.write(self._type, 32, colour=_RED)
        figures = f"Rating {rating(*whole)} · {roster.gold} gc · {roster.shards or 0} wyrdstone"
        panel.write(figures, 34, 700)
        panel.write(f"Rout tests begin at {rout_number(*whole)} out of action.", 28)
        panel.write(f"Stash: {_listed(roster.stash or (), self._room_for_each) or 'empty'}", 28)
        return panel.cut()

    def _warrior(self, warrior: Hero, group: Group | None = None) -> Image.Image:
        about = (warrior, self._type)
        catalogue = self._catalogue
        facts = [
            counted_as(group.count, warrior.unit, self._type, catalogue) if group else warrior.unit
        ]
        if warrior.leader:
            facts.append("leader")
        elif warrior.hired_sword:
            facts.append("hired sword")
        facts.append(f"{warrior.xp} XP")
        notes = self._roster.notes.get(warrior.name, Notes())
        if group:
            notes = replace(notes, skill_lists=(), raised=group.raised)
        else:
            notes = replace(notes, skill_lists=skill_lists(*about, catalogue, notes.skill_lists))

        panel = _Panel()
        panel.write(warrior.name, 38, 800)
        panel.write(" · ".join(filter(None, facts)), 28, colour=_RED)
        _draw_profile(panel, warrior, armour_save(*about, catalogue, henchman=bool(group)))
        panel.write(_listed(entries(*about, catalogue=catalogue), self._room_for_each), 28)
        panel.write(" · ".join(notes.entries()), 24)
        _draw_boxes(panel, warrior.xp, track(*about, henchmen=bool(group), catalogue=catalogue))
        return panel.cut()

    def _rules(self) -> Iterator[Image.Image]:
        lines = rule_lines(self._roster, self._catalogue)
        for number, line in enumerate(lines[:_MOST_RULES]):
            panel = _Panel()
            if number == 0:
                panel.write("Rules, skills and spells", 38, 800)
            panel.write(line, 26)
            yield panel.cut(ruled=False)
        if len(lines) > _MOST_RULES:
            yield _note(f"And {len(lines) - _MOST_RULES} more: /lookup has them.")


def rule_lines(roster: Roster, catalogue: Catalogue = BUNDLED) -> list[str]:
    """A line for each rule, skill, mutation and spell that somebody in the warband has."""
    warband_type = roster.type or ""
    texts: dict[str, str] = {}
    for warrior, _, henchman in everyone(roster.heroes, roster.henchmen):
        for rule in rules_of(warrior, warband_type, catalogue, henchman):
            texts.setdefault(rule.name, rule.text)
        for spell in spells_known(warrior, warband_type, catalogue):
            texts.setdefault(spell.name, spell.text)
    return [f"{name}: {text}" for name, text in sorted(texts.items())]


def _note(text: str) -> Image.Image:
    panel = _Panel()
    panel.write(text, 30)
    return panel.cut()


def _draw_profile(panel: _Panel, warrior: Hero, save: int | None) -> None:
    cells = [(stat, str(value)) for stat, value in warrior.profile.items()]
    cells.append(("Save", "-" if save is None else f"{save}+"))
    width = _TEXT_WIDTH // len(cells)
    pen = panel.pen
    for number, (heading, value) in enumerate(cells):
        left = _PAD + number * width
        middle = left + width // 2
        pen.rectangle((left, panel.y + 6, left + width, panel.y + 76), outline=_FAINT)
        pen.text((middle, panel.y + 30), heading, _RED, lettering.font(22, 600), anchor="ms")
        pen.text((middle, panel.y + 68), value, _INK, lettering.font(38, 700), anchor="ms")
    panel.move_down(82)


def _draw_boxes(panel: _Panel, xp: int, advances: Sequence[int]) -> None:
    """A box for each point, filled as far as he has come. A thick one is an advance."""
    side = _TEXT_WIDTH // _BOXES_IN_A_ROW
    count = min(max(advances, default=0), _MOST_BOXES)
    for number in range(count):
        row, column = divmod(number, _BOXES_IN_A_ROW)
        left = _PAD + column * side
        top = panel.y + 8 + row * side
        box = (left, top, left + side - 4, top + side - 4)
        if number + 1 in advances:
            panel.pen.rectangle(box, outline=_INK, width=3)
        else:
            panel.pen.rectangle(box, outline=_FAINT)
        if number < xp:
            panel.pen.rectangle((left + 5, top + 5, left + side - 9, top + side - 9), fill=_RED)
    panel.move_down(ceil(count / _BOXES_IN_A_ROW) * side)


def _pdf(panels: Iterable[Image.Image], title: str | None) -> bytes:
    """In grey, and a page at a time, so that a long roster takes no more memory than a short."""
    pdf = io.BytesIO()
    for number, page in enumerate(_pages(panels)):
        page.save(pdf, "PDF", resolution=_DPI, append=number > 0, title=title, quality=60)
    return pdf.getvalue()


def _pages(panels: Iterable[Image.Image]) -> Iterator[Image.Image]:
    left_column = _MARGIN
    right_column = _A4[0] - _MARGIN - _COLUMN
    page = Image.new("L", _A4, "white")
    x = left_column
    y = _MARGIN
    for panel in panels:
        if y + panel.height > _MARGIN + _COLUMN_HEIGHT:
            y = _MARGIN
            if x == left_column:
                x = right_column
            else:
                yield page
                page = Image.new("L", _A4, "white")
                x = left_column
        page.paste(panel, (x, y))
        y += panel.height
    yield page


def _first_screens(panels: Iterator[Image.Image]) -> list[Image.Image]:
    """Takes panels until they are as tall as the picture may be."""
    taken = []
    height = 0
    while height < _TALLEST_PICTURE and (panel := next(panels, None)):
        taken.append(panel)
        height += panel.height
    return taken


def _png(panels: Sequence[Image.Image]) -> bytes:
    long = _PALETTE.resize((_COLUMN, sum(panel.height for panel in panels) + _PAD))  # blank paper
    y = 0
    for panel in panels:
        long.paste(panel, (0, y))
        y += panel.height
    picture = io.BytesIO()
    long.save(picture, "PNG", compress_level=3)
    return picture.getvalue()


def draw(roster: Roster, catalogue: Catalogue = BUNDLED) -> Sheet:
    """The sheet, by the bundled lists or by a club's."""
    panels = _Drawer(roster, catalogue).panels()
    first = _first_screens(panels)
    following = list(islice(panels, 1))
    picture = _png([*first, _note("The PDF has the rest.")] if following else first)
    pdf = _pdf(chain(first, following, panels), roster.name)
    warriors = (warrior for warrior, _, _ in everyone(roster.heroes, roster.henchmen))
    listed = "; ".join(f"{warrior.name}, {warrior.xp} XP" for warrior in warriors)
    return Sheet(picture, pdf, alt_text=f"The roster of {roster.name}: {listed}.")

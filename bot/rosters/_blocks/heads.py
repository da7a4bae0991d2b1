"""Finding where each warrior's block begins.

Between two profiles stand the end of one warrior and the start of the next. The next begins at his
name, which is a line of plain text, and so is an unknown item or class. The lists, the blank lines
and the way that the other warriors are set out must leave one reading, or the roster is refused.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from bot.rosters._blocks.pieces import Piece
from bot.rosters._known import is_type
from bot.rosters._limits import LONGEST_NAME
from rules.hero import Malformed
from rules.names import key

_WORDS_IN_A_NAME = 5
_TWO_PARTS = re.compile(r" [-\u2013\u2014] |\)$")  # Odo - Tide Caller, Odo (Tide Caller)
_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Head:
    """The line with a warrior's name, and any line that is just his class."""

    name: Piece
    unit: Piece | None = None


@dataclass(frozen=True)
class _Place:
    """The end of a run of plain text: either a name, or a class with the name `above` it."""

    last: Piece
    above: Piece | None = None

    @property
    def class_stands_out(self) -> bool:
        """The last line is in capitals, and the one above is not."""
        return bool(self.above and self.last.text.isupper() and not self.above.text.isupper())

    @property
    def looks_like_a_class(self) -> bool:
        return self.last.is_class or self.last.count is not None or self.class_stands_out

    @property
    def is_likely(self) -> bool:
        """There is more reason to see a warrior here than the end of a list."""
        last = self.last
        if last.listed_under is None or last.names_a_class:
            return True
        if last.is_entries:  # a Pit Fighter is a class and a skill
            return self.class_stands_out
        return self.looks_like_a_class or bool(self.above and self.above.is_class)


def find_heads(stretches: list[list[Piece]], profiles: list[Piece]) -> list[Head]:
    """The head of each profile. A stretch comes before each profile, and one after the last."""
    places: list[_Place] = []
    for stretch, profile in zip(stretches, profiles, strict=False):
        found = _places(stretch, is_first=not places)
        if places and found and not found[-1].is_likely:
            above_first = _labels(stretches[0][stretches[0].index(places[0].last) :])
            below_last = _labels(stretches[-1])
            found = [p for p in found if _keeps_the_order(p, stretch, above_first, below_last)]
        rivals = [place for place in found[:-1] if place.last.text.count(" ") < _WORDS_IN_A_NAME]
        if places and rivals:
            raise _unsure((rivals[-1].above or rivals[-1].last), found[-1].last)
        if not found:
            raise Malformed(f"{profile.where}: this profile has no name above it")
        places.append(found[-1])
    heads = _heads(places)
    _check_for_names_below(heads[0], stretches[0] + profiles[:1], stretches[-1])
    return heads


def _check_for_names_below(first: Head, top: list[Piece], bottom: list[Piece]) -> None:
    """Refuse what may be the warband's title, and then warriors whose names come last."""
    stands_apart = top[0] is first.name and top[1].after_gap and not first.unit
    if not stands_apart or first.name.names_a_class or first.name.is_heading or first.name.label:
        return
    if bottom and bottom[-1].is_text and _could_be_a_name(bottom[-1]):
        raise _unsure(first.name, bottom[-1])


def _unsure(one: Piece, other: Piece) -> Malformed:
    return Malformed(
        f"{one.where}: I cannot tell whether a warrior's name is {one.quoted} or {other.quoted};"
        " write “Name:” before it"
    )


def _places(stretch: list[Piece], is_first: bool) -> list[_Place]:
    """Where a warrior could begin. If any place is likely, only the likely ones."""
    ends = [index for index, piece in enumerate(stretch) if piece.is_about_the_warband]
    own = stretch[ends[-1] :] if ends else stretch
    named = [piece for piece in own if piece.label and piece.label.meaning == "name"]
    if named:
        return [_Place(named[-1])]
    places: list[_Place] = []
    for is_text, run in groupby(own, key=lambda piece: piece.is_text):
        place = _end_of(list(run), own) if is_text else None
        if place is None:
            continue
        only_a_class = place.above is None and (place.last.is_class or place.last.count)
        if only_a_class and places and places[-1].is_likely:
            continue  # his name came before some label
        places.append(place)
    likely = [place for place in places if place.is_likely]
    if is_first and not likely:
        return places[-1:]
    return likely or places


def _end_of(run: list[Piece], stretch: list[Piece]) -> _Place | None:
    """The last lines of a run that could be a name and a class."""
    label = stretch[stretch.index(run[0]) - 1].label if run[0].listed_under else None
    if label and not label.value and not (run[0].after_gap and not _is_spaced(stretch)):
        run = run[1:]  # a label has at least one entry below it
    end = next((n for n in reversed(range(len(run))) if _could_be_a_name(run[n])), None)
    if end is None:
        # A group may well be called Crossbows.
        named_for_gear = [p for p in run if p.after_gap and p.could_name_a_group and _is_short(p)]
        return _Place(named_for_gear[-1]) if named_for_gear and not label else None
    if end >= 2 and _is_a_count_below_a_class(*run[end - 2 : end + 1]):
        end -= 1
    last = run[end]
    gear_follows = any(p.is_entries and not p.is_fact for p in run[end + 1 :])
    if last.listed_under and gear_follows and not (last.is_class or last.names_a_class):
        return None
    headings = [piece for piece in run[: end + 1] if piece.is_heading]
    above = run[end - 1] if end > 0 and _is_short(run[end - 1]) else None
    below = run[end + 1 :]
    is_named = last.names_a_class or (last.is_class and above and _could_be_a_name(above))
    if not (is_named or last.is_heading) and len(below) == 1 and below[0].could_name_a_group:
        raise _unsure(last, below[0])
    is_a_whole_title = last.names_a_class or _TWO_PARTS.search(last.text) or last.is_heading
    if is_a_whole_title and not last.is_class:
        return _Place(last)
    if headings and headings[-1] not in (above, last) and not last.is_class:
        return _Place(headings[-1])
    return _Place(last, above)


def _is_spaced(stretch: list[Piece]) -> bool:
    """Whether most lines have a blank one above them, so that a blank says nothing."""
    return sum(piece.after_gap for piece in stretch) > len(stretch) * 0.6


def _is_short(piece: Piece) -> bool:
    too_long = len(piece.text) > 2 * LONGEST_NAME or (piece.is_prose and not piece.is_heading)
    return not (too_long or piece.is_bullet or piece.is_fact)


def _could_be_a_name(piece: Piece) -> bool:
    if not _is_short(piece):
        return False
    return piece.is_heading or piece.is_class or bool(piece.count) or not piece.is_entries


def _is_a_count_below_a_class(name: Piece, unit: Piece, count: Piece) -> bool:
    if not count.counts_models or not _could_be_a_name(name):
        return False
    if unit.text.isupper() and not name.text.isupper():
        return True
    return unit.is_class and not count.text.isupper()


def _labels(pieces: list[Piece]) -> set[str]:
    return {key(piece.label.word) for piece in pieces if piece.label}


def _keeps_the_order(
    place: _Place, stretch: list[Piece], above_first: set[str], below_last: set[str]
) -> bool:
    """Whether each label would be on the same side of its profile as for the other warriors."""
    cut = stretch.index(place.last)
    return not (_labels(stretch[:cut]) & above_first or _labels(stretch[cut:]) & below_last)


def _heads(places: list[_Place]) -> list[Head]:
    """Decide for each place whether its last line is the name, or the class below the name."""
    plain = [_plain_head(place) for place in places]
    some_lack_a_class = any(
        head and not head.unit and not head.name.names_a_class for head in plain
    )
    some_have_a_class = any(head and head.unit for head in plain) or any(
        _suggests_a_class(place) for place, head in zip(places, plain, strict=True) if not head
    )
    heads = []
    for place, head in zip(places, plain, strict=True):
        heads.append(head or _weighed_head(place, some_have_a_class, some_lack_a_class))
    classes = [head.unit for head in heads if head.unit]
    class_is_first = any(head.unit and head.name.is_class for head in heads)
    if class_is_first and not any(unit.is_class or unit.count for unit in classes):
        heads = [Head(head.unit, head.name) if head.unit else head for head in heads]
    for head in heads:
        if head.unit and is_type(head.unit.text) and not head.unit.is_class:
            raise Malformed(f"{head.name.where}: the profile below has no name above it")
        if not head.name.label and not _LETTER.search(head.name.text):
            raise Malformed(f"{head.name.where}: {head.name.quoted} is a number, and no name")
    return heads


def _plain_head(place: _Place) -> Head | None:
    """The head, where the lines at this place leave no doubt."""
    above = place.above
    last = place.last
    if above is None:
        return Head(last)
    if last.count or (above.is_heading and last.is_class):
        return Head(above, last)
    if above.after_gap and not last.after_gap:
        return None if above.is_heading else Head(above, last)
    if last.after_gap and not above.after_gap and not place.looks_like_a_class:
        return Head(last)
    return None


def _suggests_a_class(place: _Place) -> bool:
    above = place.above
    if above is None or (above.is_entries and not above.is_class):
        return False
    return place.last.is_class or above.is_class


def _weighed_head(place: _Place, some_have_a_class: bool, some_lack_a_class: bool) -> Head:
    """The head, going by whether the other warriors have a line for the class."""
    above = place.above
    last = place.last
    assert above
    above_is_gear = above.is_entries and not above.is_class
    if above.is_heading and not some_lack_a_class:
        return Head(above, last) if some_have_a_class or place.class_stands_out else Head(above)
    if above.is_heading and above.after_gap and not last.after_gap and not some_have_a_class:
        return Head(above)
    if not some_have_a_class:
        if some_lack_a_class or (above_is_gear and not place.class_stands_out):
            return Head(last)
        if place.class_stands_out and not above_is_gear:
            return Head(above, last)
    elif above_is_gear:
        if place.class_stands_out or (above.could_name_a_group and last.is_class):
            if not some_lack_a_class:
                return Head(above, last)
        elif not above.could_name_a_group and not last.is_class:
            return Head(last)
    elif not some_lack_a_class or (last.is_class and above.listed_under is None):
        return Head(above, last)
    raise _unsure(above, last)

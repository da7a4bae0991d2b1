"""Step 3: the exploration dice, from the first throw to the ones that count.

The player keeps up to six of his dice, re-rolls what his aids allow, and then moves a die by one
for each warrior who can do that.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from rules.names import stem
from rules.postbattle import lingering
from rules.postbattle.band import Band, Member, Report
from rules.postbattle.places import PLACES
from rules.postbattle.player import Player, Question, pick
from rules.roster.classes import class_of, type_key
from rules.roster.hired_swords import terms_of

Faces = tuple[int, ...]
MOST_KEPT = 6
MAP = "Mordheim map"

_SHARDS_FROM = (1, 6, 12, 18, 25, 31, 36)  # a shard for each that the total reaches
_MOST_COMPARED = 14  # keeps the number of ways to choose six dice small
_REROLL_AIDS = ("Wyrdstone Hunter", "Rabbit's foot")


class _MapWorth(NamedTuple):
    rerolls: int
    used_up: bool


# What a map turns out to be, on a D6.
_MAP_GRADES = {1: "fake", 2: "vague", 3: "vague", 4: "of the catacombs", 5: "accurate", 6: "master"}
# Under the map's entry in lower case. The other grades are no help in exploring.
_USEFUL_MAPS = {
    "mordheim map (vague)": _MapWorth(rerolls=1, used_up=True),
    "mordheim map (accurate)": _MapWorth(rerolls=3, used_up=True),
    "mordheim map (master)": _MapWorth(rerolls=1, used_up=False),
}


def shards_for(faces: Faces) -> int:
    """The shards of wyrdstone that these dice find."""
    total = sum(faces)
    return len([least for least in _SHARDS_FROM if total >= least])


def multiple(faces: Faces) -> tuple[int, int] | None:
    """The size and face of the biggest set of like dice, if any. Of equal sets, the higher."""
    sets = [(size, face) for face, size in Counter(faces).items() if size > 1]
    return max(sets, default=None)


def in_words(faces: Faces) -> str:
    """Such as `2 2 5 6: 3 shards, Shop`."""
    shards = shards_for(faces)
    noun = "shard" if shards == 1 else "shards"
    words = f"{' '.join(map(str, sorted(faces)))}: {shards} {noun}"
    if found := multiple(faces):
        words += f", {PLACES[found].name}"
    return words


def _rank(faces: Faces) -> tuple[int, tuple[int, ...], int, Faces]:
    """Higher for the better throw: more shards, then the rarer place, then the higher total."""
    return shards_for(faces), multiple(faces) or (), sum(faces), faces


def _best_first(choices: Iterable[Faces]) -> dict[str, str]:
    """Options for choosing between sets of dice. An answer is the faces, such as `2256`."""
    distinct = {tuple(sorted(faces)) for faces in choices}
    ranked = sorted(distinct, key=_rank, reverse=True)
    return {"".join(map(str, faces)): in_words(faces) for faces in ranked}


def _faces_of(answer: str) -> Faces:
    return tuple(int(digit) for digit in answer)


def explore(player: Player, report: Report) -> None:
    """Set the report's dice, and add the shards that they find to the warband's."""
    band = report.band
    faces = _throw_and_keep(player, report)
    if faces:
        faces = _reroll(player, band, faces)
        faces = _nudge(player, band, faces)
    report.dice = tuple(sorted(faces))
    report.shards_found = shards_for(faces)
    if faces and type_key(band.type) == "dwarfs":  # Incomparable Miners
        report.shards_found += 1
    band.shards += report.shards_found


def _dice_earned(report: Report) -> int:
    band = report.band
    dice = 1 if report.won else 0
    for searcher in band.searchers():
        dice += 2 if band.has(searcher, "All-seeing Eye of Numas") else 1
    return dice


def _is_augur(band: Band, member: Member) -> bool:
    unit = class_of(member.hero, band.type)
    return unit is not None and unit.name == "Augur"


def _throw_and_keep(player: Player, report: Report) -> Faces:
    band = report.band
    earned = _dice_earned(report)
    if not earned:
        return ()

    to_throw = earned
    if lingering.STRAGGLER in band.lingering:
        to_throw += 1
        band.lingering = tuple(each for each in band.lingering if each != lingering.STRAGGLER)
    thrown = player.throw("explore", "Exploration", to_throw)
    pools = [thrown]
    if any(_is_augur(band, searcher) for searcher in band.searchers()):
        # She throws two dice and keeps either. The first of the pool counts as hers.
        (second,) = player.throw("augur", "The Augur's second die", 1)
        pools.append((second, *thrown[1:]))

    to_keep = min(MOST_KEPT, earned)
    options = _best_first(
        kept for pool in pools for kept in combinations(pool[:_MOST_COMPARED], to_keep)
    )
    report.dice = tuple(sorted(thrown))  # shown while he chooses
    chosen = pick(player, "keep", "Which dice to keep", options, binds="then ")
    player.turn_page("keep", "Exploration")
    return _faces_of(chosen)


def _rerolls_allowed(player: Player, band: Band) -> int:
    """Count the warband's aids. This uses up its maps, and throws for its pendulums."""
    searchers = band.searchers()
    rerolls = len([aid for member in searchers for aid in _REROLL_AIDS if band.has(member, aid)])
    if lingering.ENTRANCE in band.lingering:
        rerolls += 1
    rerolls += _use_maps(player, band)
    for member in searchers:
        if band.has(member, "Wyrdstone pendulum"):
            what = f"{member}: Leadership, for the pendulum"
            if sum(player.throw(f"pendulum {member.key}", what, 2)) <= member.hero.profile.Ld:
                rerolls += 1
    return rerolls


def _reroll(player: Player, band: Band, faces: Faces) -> Faces:
    allowed = _rerolls_allowed(player, band)
    if not allowed:
        return faces

    # An answer names all the faces, so that it lapses if the player keeps other dice.
    dice = {f"{position} of {faces}": face for position, face in enumerate(faces)}
    options = {answer: f"Re-roll a {face}" for answer, face in dice.items()}
    suggested: tuple[str, ...] = ()
    if allowed == 1:  # a question with one answer cannot be left blank
        options = {"none": "Re-roll none", **options}
        suggested = ("none",)
    if faces.count(1) == 1:  # a lone 1 can only get better
        suggested = tuple(answer for answer, face in dice.items() if face == 1)

    prompt = f"Re-roll up to {allowed} of {in_words(faces)}"
    chosen = player.ask(
        Question("reroll", prompt, options, suggested=suggested, most=allowed, binds="then ")
    )
    player.turn_page("reroll", f"Exploration: {in_words(faces)}")

    kept = tuple(face for answer, face in dice.items() if answer not in chosen)
    if len(kept) == len(faces):
        return faces
    return kept + player.throw("then reroll", "Exploration re-rolls", len(faces) - len(kept))


def _use_maps(player: Player, band: Band) -> int:
    """The re-rolls that the maps in the stash and on the heroes give."""
    rerolls, band.stash = _read_maps(player, band.stash, owner=None)
    for owner in band.heroes():
        more, items = _read_maps(player, owner.hero.items, owner)
        owner.hero = replace(owner.hero, items=items)
        rerolls += more
    return rerolls


def _read_maps(
    player: Player, items: tuple[str, ...], owner: Member | None
) -> tuple[int, tuple[str, ...]]:
    """The re-rolls from the maps among these items, and the items that are left afterwards.

    A map's grade is rolled when it is first used. With no owner, the items are the stash.
    """
    holder = owner.key if owner else "0"
    owner_fell = owner is not None and owner.fell > 0
    rerolls = 0
    left = []
    for position, text in enumerate(items):
        if stem(text) == stem(MAP):
            (die,) = player.throw(f"map {holder} {position}", "What the map is worth", 1)
            text = f"{MAP} ({_MAP_GRADES[die]})"
        worth = _USEFUL_MAPS.get(text.casefold())
        if worth and worth.used_up:
            rerolls += worth.rerolls
            continue
        if worth and not owner_fell:
            rerolls += worth.rerolls
        left.append(text)
    return rerolls, tuple(left)


def _always_nudges(band: Band, member: Member) -> bool:
    hired = terms_of(member.hero)
    if hired and hired.name == "Elf Ranger":
        return True
    return band.has(member, "Resource Hunter")


def _with_one_die_moved(faces: Faces) -> list[Faces]:
    return [
        (*faces[:position], moved, *faces[position + 1 :])
        for position, face in enumerate(faces)
        for moved in (face + 1, face - 1)
        if 1 <= moved <= 6
    ]


def _nudge(player: Player, band: Band, faces: Faces) -> Faces:
    """Let each warrior who can do so move one die up or down by one."""
    for member in band.living():
        if not member.fought:
            continue
        certain = _always_nudges(band, member)
        if not certain and not band.has(member, "Tarot cards"):
            continue
        options = _best_first([faces, *_with_one_die_moved(faces)])
        prompt = f"{member} may move a die by 1"
        if not certain:
            # The Tarot test was taken at the table, so no change is what is suggested.
            options = _best_first([faces]) | options
            prompt = f"If the Tarot test was passed, {prompt}"
        key = f"nudge {member.key}"
        player.turn_page(key, "Exploration", room_for=1)
        faces = _faces_of(pick(player, key, prompt, options, binds="then at "))
    player.turn_page("nudge", "Exploration")
    return faces

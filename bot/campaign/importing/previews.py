"""What saving a draft would do to the books, worked out without changing them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.campaign import gold
from bot.campaign.changes import apply, difference, without
from bot.campaign.club import Club
from bot.campaign.importing import drift
from bot.campaign.importing.matching import pair_off
from bot.campaign.importing.merge import Merge, Wins, but_for_corrections, merge_warriors
from bot.campaign.roster import whole
from bot.campaign.roster.change_words import treasure_words
from bot.rosters.checking import Check, check
from bot.rosters.roster import Roster
from bot.store.changes import Change
from bot.store.edits import THE_WARBAND
from bot.store.importing import Draft
from bot.store.roster import Warband, Warrior
from bot.telling.record import fingerprint
from rules.catalogue import type_name
from rules.command import heirs, may_lead, takes_command
from rules.injuries import Status
from rules.items import identify
from rules.lists import BUNDLED, Catalogue
from rules.names import stem
from rules.roster.rating import rating, warnings


@dataclass(frozen=True)
class Preview:
    """A draft as its player sees it, with the two results that he may have to choose between."""

    draft: Draft
    roster: Roster
    founding: bool
    repeat: bool
    """The file imported last, which cannot include anything that has happened since."""
    missing: list[str]
    """What must be filled in first."""
    question: tuple[str, Warrior] | None
    """A name in the file, and the known warrior whom it may mean."""
    slip: list[Change]
    """The open lines that the file may or may not include."""
    gold_now: int
    owes: int
    slip_gold: int
    included: Merge
    """The result if the file includes the slip's lines already."""
    not_included: Merge
    """The result with the slip's lines added to the file."""
    basis: str
    """Changes with anything that the preview rests on, so an overtaken one can be told."""
    overtaken: bool = False
    lives_here: bool = False
    """Whether the warband that it would update keeps its roster here."""
    rating: int = 0
    value: int | None = None
    """What the file's warriors and their gear cost at founding, at the club's prices."""
    gold_left: int | None = None
    """What a new warband would have left of its starting gold."""
    doubts: tuple[str, ...] = ()
    """What in the file may have been mistyped or misread, or has no effect."""
    catalogue: Catalogue = BUNDLED
    """The club's, by which all of this was worked out."""


def preview_of(club: Club, draft: Draft, mine: Warband | None) -> Preview:
    """`mine` is the warband that the draft would update, or None if it would found one."""
    roster = draft.roster
    assert roster
    known = _known_warriors(club, mine) if mine else []
    slip = club.books.changes.slip(mine.id) if mine else []
    slip = [line for line in slip if line.id not in draft.included]
    purse = gold.purse(club.books, mine.id) if mine else gold.Purse(gold=0, held=0, owes=0)

    last = mine.last_import if mine and not draft.afresh else ""
    repeat = bool(last) and draft.fingerprint.startswith(last)
    if repeat:
        read_whole = last == draft.fingerprint
        roster = _as_it_is_now(
            roster, known, slip, purse.total, read_whole=read_whole, catalogue=club.catalogue
        )
        slip = []
    if not (roster.henchmen or roster.no_henchmen):  # a list of heroes alone says nothing of them
        known = [warrior for warrior in known if not warrior.is_group]

    listed = whole.warriors_in(roster)
    matched, question = _who_is_who(listed, known, draft)
    kind = roster.type or (mine.type if mine else "")
    wins = Wins(all=draft.file_wins, some=draft.yielded, repeat=repeat)
    unfiled = drift.of(club.books, mine) if mine else {}

    catalogue = club.catalogue
    proper_type = type_name(kind, catalogue)
    checked = check(replace(roster, type=kind), catalogue)
    is_new = mine is None and checked.is_new

    def merged(lacking: Sequence[Change]) -> Merge:
        result = merge_warriors(
            listed,
            known,
            matched,
            slip=lacking,
            wins=wins,
            unread=roster.unread,
            unfiled=unfiled,
            catalogue=catalogue,
        )
        _choose_leader(result, known, kind, catalogue)
        _merge_treasure(
            result, roster, mine or Warband("", "", None), known=known, slip=lacking, wins=wins
        )
        present = whole.split(w for w in result.heroes if w.status is not Status.ABSENT)
        result.warnings += warnings(*present, kind, catalogue, founding=is_new)
        if mine and roster.name and roster.name != mine.name:
            result.news.insert(0, f"{mine} is renamed {roster.name}")
        if mine and proper_type != mine.type:
            result.news.insert(0, f"Its type changes from {mine.type} to {proper_type}")
        return result

    needed = {"name": mine or roster.name, "type": kind, "gold": roster.gold is not None}
    treasure = (mine.id, mine.shards, mine.stash) if mine else None
    return Preview(
        draft=draft,
        roster=roster,
        founding=mine is None,
        repeat=repeat,
        missing=[what for what, given in needed.items() if not given],
        question=question,
        slip=slip,
        gold_now=purse.total,
        owes=purse.owes,
        slip_gold=sum(line.gold for line in slip),
        included=merged(lacking=[]),
        not_included=merged(lacking=slip),
        basis=fingerprint([draft, treasure, known, slip, purse.total])[:10],
        lives_here=bool(mine and mine.lives_here),
        rating=rating(roster.heroes, roster.henchmen, kind, catalogue),
        value=checked.value,
        catalogue=catalogue,
        gold_left=_gold_left(club, kind, checked.value) if is_new else None,
        doubts=(
            *_told_of_no_list(checked, kind, mine),
            *checked.doubts,
            *roster.unrecognised(catalogue),
        ),
    )


def _gold_left(club: Club, kind: str, value: int | None) -> int | None:
    starting_gold = club.catalogue.starting_gold(kind)
    return starting_gold - value if value is not None and value <= starting_gold else None


def _told_of_no_list(checked: Check, kind: str, mine: Warband | None) -> list[str]:
    """A warband is told once what having no list means: when it first takes that type."""
    if checked.no_list is None or (mine and mine.type == kind):
        return []
    return [checked.no_list]


def _known_warriors(club: Club, mine: Warband) -> list[Warrior]:
    """A stand-in captain who has so much as practised has a history, and is kept like any hero."""
    known = []
    for warrior in club.books.heroes.with_henchmen(mine.id):
        has_duelled = warrior.stand_in and club.books.duels.of_hero(warrior.id, slice(0, 1))
        known.append(replace(warrior, stand_in=False) if has_duelled else warrior)
    return known


def _who_is_who(
    listed: list[Warrior], known: list[Warrior], draft: Draft
) -> tuple[dict[str, Warrior], tuple[str, Warrior] | None]:
    """As `pair_off`, where a hero can only be a known hero, and a group a known group."""
    matched: dict[str, Warrior] = {}
    question = None
    for groups in (False, True):
        models = [each.hero for each in listed if each.is_group is groups]
        candidates = [each for each in known if each.is_group is groups]
        found, asks = pair_off(models, candidates, draft.same)
        matched |= found
        question = question or asks
    return matched, question


def _as_it_is_now(
    filed: Roster,
    known: list[Warrior],
    slip: list[Change],
    total: int,
    *,
    read_whole: bool,
    catalogue: Catalogue,
) -> Roster:
    """What the file imported last can still add: nothing, but for what format 1 did not read."""
    heroes = but_for_corrections(
        filed.heroes, [w for w in known if not w.is_group], slip, catalogue
    )
    if read_whole or any(warrior.is_group for warrior in known):
        return Roster(name=None, type=None, gold=total, heroes=heroes)
    return replace(filed, name=None, type=None, gold=total, heroes=heroes, warnings=())


def _merge_treasure(
    result: Merge,
    roster: Roster,
    mine: Warband,
    *,
    known: list[Warrior],
    slip: Sequence[Change],
    wins: Wins,
) -> None:
    """Set the result's wyrdstone and stash. What the file does not mention stays as it is."""
    filed = replace(mine, shards=roster.shards or 0, stash=roster.stash or ())
    for line in slip:
        if line.hero_id is None:
            apply(filed, line.delta)
    stands = result.keeping(wins)
    result.shards = mine.shards
    if roster.shards is not None:
        result.shards = drift.number(
            result.unfiled,
            THE_WARBAND,
            "shards",
            ours=mine.shards,
            theirs=filed.shards,
            words=f"Wyrdstone: {mine.shards}",
            stands=stands,
        )
    result.stash = _less_what_was_handed_out(mine.stash, result, known, slip)
    if roster.stash is not None:
        result.stash = drift.stash(result.unfiled, result.stash, filed.stash, stands)
    changed = difference(mine, replace(mine, shards=result.shards, stash=result.stash))
    result.news += [words[0].upper() + words[1:] for words in treasure_words(changed)]


def _less_what_was_handed_out(
    stash: tuple[str, ...], result: Merge, known: list[Warrior], slip: Sequence[Change]
) -> tuple[str, ...]:
    """Gear that the file newly gives to its warriors came from the stash, if the stash has it.

    It cannot be what the stash gained by `slip`, the lines that the file knows nothing of.
    """

    def item_key(text: str) -> str:
        return stem(identify(text, catalogue=result.catalogue).name)

    before = {warrior.id: warrior.hero.items for warrior in known}
    wanted: Counter[str] = Counter()
    for warrior in result.heroes:
        models = warrior.count or 1
        had = before.get(warrior.id, ("Dagger",) if "Dagger" in warrior.hero.items else ())
        for text in warrior.hero.items:
            wanted[item_key(text)] += models
        for text in had:
            wanted[item_key(text)] -= models
    unknown_to_the_file = [
        text for line in slip if line.hero_id is None for text in line.delta.gained
    ]
    handed_out = []
    for text in without(stash, unknown_to_the_file):
        if wanted[item_key(text)] > 0:
            wanted[item_key(text)] -= 1
            handed_out.append(text)
    return without(stash, handed_out)


def _choose_leader(result: Merge, known: list[Warrior], kind: str, catalogue: Catalogue) -> None:
    """The file's leader if he can lead, else the present one, else the likeliest."""
    was = next((w.id for w in known if w.hero.leader and not w.status.gone), None)
    fit = [w for w in result.heroes if may_lead(w.hero, kind, catalogue) and not w.is_group]
    present = [w for w in fit if w.status is not Status.ABSENT]
    marked = sorted((w for w in present if w.hero.leader), key=lambda w: w.status is Status.CAPTIVE)
    leader = next(iter(marked), None) or next((w for w in fit if w.id == was), None)
    if leader and not marked:
        leader = next((w for w in present if _usurps(w, leader, kind, catalogue)), leader)
    if leader is None and present:
        heir = heirs([w.hero for w in present], kind, catalogue)[0]
        leader = next(w for w in present if w.hero is heir)
        result.warnings.append(
            f"No leader is marked, so {leader} will lead. To change that, press Fill in"
        )
    elif leader and was and leader.id != was:
        result.news.append(f"{leader} now leads")
    for warrior in result.heroes:
        warrior.hero = replace(warrior.hero, leader=warrior is leader)


def _usurps(warrior: Warrior, leader: Warrior, kind: str, catalogue: Catalogue) -> bool:
    """Whether he is a newcomer whose class must lead."""
    return not warrior.id and takes_command(warrior.hero, leader.hero, kind, catalogue)

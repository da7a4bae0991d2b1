"""What saving a draft would do to the books, worked out without changing them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.campaign import gold
from bot.campaign.changes import apply, difference
from bot.campaign.club import Club
from bot.campaign.importing import drift
from bot.campaign.importing.matching import pair_off
from bot.campaign.importing.merge import Merge, Wins, but_for_corrections, merge_warriors
from bot.campaign.roster import whole
from bot.campaign.roster.change_words import treasure_words
from bot.rosters.roster import Roster
from bot.store.changes import Change
from bot.store.importing import Draft
from bot.store.roster import Warband, Warrior
from bot.telling.record import fingerprint
from rules.catalogue import type_name
from rules.command import heirs, may_lead, takes_command
from rules.injuries import Status
from rules.roster.rating import warnings


@dataclass(frozen=True)
class Preview:
    draft: Draft
    roster: Roster
    founding: bool
    repeat: bool
    """The file imported last, which cannot include anything that has happened since."""
    missing: list[str]
    """What must be filled in first."""
    question: tuple[str, Warrior] | None
    slip: list[Change]
    """The open lines that the file may or may not include."""
    gold_now: int
    owes: int
    slip_gold: int
    included: Merge
    not_included: Merge
    basis: str
    """Changes with anything that the preview rests on, so an overtaken one can be told."""
    overtaken: bool = False
    lives_here: bool = False
    """Whether the warband that it would update keeps its roster here."""


def preview_of(club: Club, draft: Draft, mine: Warband | None) -> Preview:
    roster = draft.roster
    assert roster
    known = club.books.heroes.with_henchmen(mine.id) if mine else []
    # One who has so much as practised has a history, and is kept.
    known = [
        replace(w, stand_in=False)
        if w.stand_in and club.books.duels.of_hero(w.id, slice(0, 1))
        else w
        for w in known
    ]
    slip = club.books.changes.slip(mine.id) if mine else []
    slip = [line for line in slip if line.id not in draft.included]
    purse = gold.purse(club.books, mine.id if mine else 0)
    last = mine.last_import if mine and not draft.afresh else ""
    repeat = bool(last) and draft.fingerprint.startswith(last)
    if mine and repeat:
        roster, slip = (
            _as_it_is_now(roster, known, slip, purse.total, last == draft.fingerprint),
            [],
        )
    if not (roster.henchmen or roster.no_henchmen):  # a list of heroes alone says nothing of them
        known = [warrior for warrior in known if not warrior.is_group]
    listed, question = whole.warriors_in(roster), None
    matched: dict[str, Warrior] = {}
    for groups in (False, True):
        models = [each.hero for each in listed if each.is_group is groups]
        found, asks = pair_off(models, [w for w in known if w.is_group is groups], draft.same)
        matched |= found
        question = question or asks
    kind, wins = (
        roster.type or (mine.type if mine else ""),
        Wins(draft.file_wins, draft.yielded, repeat),
    )
    unfiled = drift.of(club.books, mine) if mine else {}
    merges = [
        merge_warriors(listed, known, matched, lines, wins, roster.unread, unfiled)
        for lines in ([], slip)
    ]
    for each, lines in zip(merges, ([], slip), strict=True):
        _choose_leader(each, known, kind)
        _merge_treasure(each, roster, mine or Warband("", "", None), lines, wins)
        present = whole.split(w for w in each.heroes if w.status is not Status.ABSENT)
        each.warnings += warnings(*present, kind)
        if mine and roster.name and roster.name != mine.name:
            each.news.insert(0, f"{mine} is renamed {roster.name}")
        if mine and type_name(kind) != mine.type:
            each.news.insert(0, f"Its type changes from {mine.type} to {type_name(kind)}")
    needed = {"name": mine or roster.name, "type": kind, "gold": roster.gold is not None}
    return Preview(
        draft,
        roster,
        mine is None,
        repeat,
        [what for what, given in needed.items() if not given],
        question,
        slip,
        purse.total,
        purse.owes,
        sum(line.gold for line in slip),
        merges[0],
        merges[1],
        fingerprint([draft, mine and (mine.id, mine.shards, mine.stash), known, slip, purse.total])[
            :10
        ],
        lives_here=bool(mine and mine.lives_here),
    )


def _as_it_is_now(
    filed: Roster, known: list[Warrior], slip: list[Change], total: int, read_whole: bool
) -> Roster:
    """What the file imported last can still add: nothing, but for what format 1 did not read."""
    heroes = but_for_corrections(filed.heroes, [w for w in known if not w.is_group], slip)
    if read_whole or any(warrior.is_group for warrior in known):
        return Roster(None, None, total, heroes)
    return replace(filed, name=None, type=None, gold=total, heroes=heroes, warnings=())


def _merge_treasure(
    result: Merge, roster: Roster, mine: Warband, slip: Sequence[Change], wins: Wins
) -> None:
    new = replace(mine, shards=roster.shards or 0, stash=roster.stash or ())
    for line in slip:
        if line.hero_id is None:
            apply(new, line.delta)
    result.shards, result.stash, stands = mine.shards, mine.stash, result.keeping(wins)
    if roster.shards is not None:
        words = f"Wyrdstone: {mine.shards}"
        result.shards = drift.number(
            result.unfiled, 0, "shards", mine.shards, new.shards, words, stands
        )
    if roster.stash is not None:
        result.stash = drift.stash(result.unfiled, mine.stash, new.stash, stands)
    changed = difference(mine, replace(mine, shards=result.shards, stash=result.stash))
    result.news += [words[0].upper() + words[1:] for words in treasure_words(changed)]


def _choose_leader(result: Merge, known: list[Warrior], kind: str) -> None:
    """The file's leader if he can lead, else the present one, else the likeliest."""
    was = next((w.id for w in known if w.hero.leader and not w.status.gone), None)
    fit = [w for w in result.heroes if may_lead(w.hero, kind) and not w.is_group]
    present = [w for w in fit if w.status is not Status.ABSENT]
    marked = sorted((w for w in present if w.hero.leader), key=lambda w: w.status is Status.CAPTIVE)
    leader = next(iter(marked), None) or next((w for w in fit if w.id == was), None)
    if leader and not marked:
        leader = next((w for w in present if _usurps(w, leader, kind)), leader)
    if leader is None and present:
        heir = heirs([w.hero for w in present], kind)[0]
        leader = next(w for w in present if w.hero is heir)
        result.warnings.append(f"No leader is marked, so {leader} will lead. Fill in can change it")
    elif leader and was and leader.id != was:
        result.news.append(f"{leader} now leads")
    for warrior in result.heroes:
        warrior.hero = replace(warrior.hero, leader=warrior is leader)


def _usurps(warrior: Warrior, leader: Warrior, kind: str) -> bool:
    return not warrior.id and takes_command(warrior.hero, leader.hero, kind)

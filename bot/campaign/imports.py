"""Importing a roster: read, previewed, and saved only on its owner's word."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.campaign import gold, limits, muster, slips, warbands
from bot.campaign.changes import BY_FILE, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.merge import Merge, but_for_corrections, match, merge
from bot.rosters.roster import MOST_HEROES, Roster
from bot.store.records import Change, Draft, Post, Warband, Warrior
from bot.telling.aftermath import plural
from bot.telling.record import fingerprint
from rules.catalogue import type_name
from rules.command import heirs, may_lead, takes_command
from rules.injuries import Status
from rules.names import key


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


def begin(club: Club, roster: Roster) -> Preview:
    for older in club.books.drafts.of(club.visit.user_id):
        _discard(club, older)
    reading = fingerprint(replace(roster, warnings=()))
    return look(club, club.books.drafts.add(Draft(club.visit.user_id, roster, reading)).id)


def _discard(club: Club, draft: Draft) -> None:
    draft.user_id = draft.roster = None
    club.books.drafts.save(draft)


def _draft(club: Club, draft_id: int) -> tuple[Draft, Roster]:
    draft = club.books.drafts.get(draft_id)
    if draft.user_id != club.visit.user_id or draft.roster is None:
        raise Refusal("That preview is finished with. Use /warband import to begin another.")
    return draft, draft.roster


def look(club: Club, draft_id: int) -> Preview:
    preview = _preview(club, _draft(club, draft_id)[0], club.my_warband())
    club.acted_for = None  # a preview is nobody's act yet
    return preview


def cancel(club: Club, draft_id: int) -> None:
    _discard(club, _draft(club, draft_id)[0])


def fill_in(
    club: Club, draft_id: int, name: str, type: str, crowns: int | None, leader: int | None
) -> Preview:
    draft, roster = _draft(club, draft_id)
    draft.roster = replace(
        roster,
        name=limits.checked_text(name, "name") if name.strip() else roster.name,
        type=limits.checked_text(type, "type") if type.strip() else roster.type,
        gold=roster.gold if crowns is None else limits.checked_gold(crowns, "gold"),
        heroes=roster.heroes
        if leader is None
        else tuple(replace(hero, leader=n == leader) for n, hero in enumerate(roster.heroes)),
    )
    club.books.drafts.save(draft)
    return look(club, draft_id)


def answer(club: Club, draft_id: int, basis: str, same: bool) -> Preview:
    preview = look(club, draft_id)
    if preview.basis == basis and preview.question:
        name, warrior = preview.question
        preview.draft.same[name] = warrior.id if same else 0
        club.books.drafts.save(preview.draft)
    return look(club, draft_id)


def let_file_win(club: Club, draft_id: int, wins: bool) -> Preview:
    draft, _ = _draft(club, draft_id)
    draft.file_wins = wins
    club.books.drafts.save(draft)
    return look(club, draft_id)


def read_afresh(club: Club, draft_id: int) -> Preview:
    draft, _ = _draft(club, draft_id)
    draft.afresh = True
    club.books.drafts.save(draft)
    return look(club, draft_id)


def include_some(club: Club, draft_id: int, basis: str, first_lines: Collection[int]) -> Preview:
    """The file includes the events that begin with these lines of the slip, and no others."""
    preview = look(club, draft_id)
    if preview.basis != basis:
        return replace(preview, overtaken=True)
    causes = {line.cause for line in preview.slip if line.id in first_lines}
    preview.draft.included += tuple(line.id for line in preview.slip if line.cause in causes)
    club.books.drafts.save(preview.draft)
    return look(club, draft_id)


def _preview(club: Club, draft: Draft, mine: Warband | None) -> Preview:
    roster = draft.roster
    assert roster
    known = club.books.heroes.of(mine.id) if mine else []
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
    repeat = mine is not None and mine.last_import == draft.fingerprint and not draft.afresh
    if repeat:
        heroes = but_for_corrections(roster.heroes, known, slip)
        roster, slip = Roster(None, None, purse.total, heroes), []
    matched, question = match(roster.heroes, known, draft.same)
    kind = roster.type or (mine.type if mine else "")
    merges = [merge(roster.heroes, known, matched, lines, draft.file_wins) for lines in ([], slip)]
    for each in merges:
        _choose_leader(each, known, kind)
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
        fingerprint([draft, mine and mine.id, known, slip, purse.total])[:10],
    )


def _choose_leader(result: Merge, known: list[Warrior], kind: str) -> None:
    """The file's leader if he can lead, else the present one, else the likeliest."""
    was = next((w.id for w in known if w.hero.leader and not w.status.gone), None)
    fit = [w for w in result.heroes if may_lead(w.hero, kind)]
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


def save(club: Club, draft_id: int, basis: str, included: bool) -> Post | Preview:
    preview = look(club, draft_id)
    roster = preview.roster
    if preview.basis != basis or preview.missing or preview.question:
        return replace(preview, overtaken=True)
    assert roster.gold is not None
    warband = club.my_warband() or warbands.register(club, roster.name or "", roster.type or "")
    result = preview.included if included else preview.not_included
    if sum(w.status is not Status.ABSENT for w in result.heroes) > MOST_HEROES or (
        len(result.heroes) > 2 * MOST_HEROES
    ):
        raise Refusal(f"A warband holds {MOST_HEROES} heroes. Use /hero remove to make room.")
    _save_heroes(club, warband, result)
    if roster.name and roster.name != warband.name:
        warbands.need_unused_name(club, roster.name, but=warband)
        if key(roster.name) != key(warband.name):
            warband.former_names = (*warband.former_names, warband.name)[-5:]
        warband.name = roster.name
    warband.type = type_name(roster.type or warband.type)
    warband.last_import = preview.draft.fingerprint
    club.books.warbands.save(warband)
    total = roster.gold + (0 if included else preview.slip_gold)
    if total < 0:
        raise Refusal(f"With the slip, that makes {total} gc. Copy /todo to the roster first.")
    gold.restate(club, warband, total, "imported")
    slips.strike_out(club, map(club.books.changes.get, preview.draft.included))
    slips.strike_out(club, preview.slip if included else [])
    _discard(club, preview.draft)
    for news in [] if preview.founding else result.news:
        club.log(f"Import of {warband}: {news}.")
    present = sum(warrior.status is not Status.ABSENT for warrior in result.heroes)
    heroes = plural(present, "hero", "heroes")
    if preview.founding:
        return club.announce(f"{warband} ({warband.type}) arrives with {heroes} and {total} gc.")
    return club.announce(
        f"{warband} updates its roster: {heroes}, {plural(len(result.news), 'change')} (see /log),"
        f" gold from {preview.gold_now} to {total} gc{' before its debt' if preview.owes else ''}."
    )


def _save_heroes(club: Club, warband: Warband, result: Merge) -> None:
    for stand_in in map(club.books.heroes.get, (warrior.id for warrior in result.replaced)):
        with changing(club, stand_in, BY_FILE):
            stand_in.enlisted, stand_in.status = False, Status.RETIRED
            stand_in.hero = replace(stand_in.hero, leader=False)
    for new in result.heroes:
        if not new.id:
            enlist(club, replace(new, warband_id=warband.id), BY_FILE)
            continue
        stored = club.books.heroes.get(new.id)
        if (new.hero, new.status) != (stored.hero, stored.status):
            muster.need_free(club, stored)
        with changing(club, stored, BY_FILE, stated=True):
            vars(stored).update(vars(new))


def export(club: Club, name: str | None) -> Roster:
    """The roster as the bot has it now, slip and all."""
    warband = muster.find_warband(club, name)
    purse = gold.purse(club.books, warband.id)
    heroes = muster.on_roster(club, warband.id)
    return Roster(warband.name, warband.type, purse.total, tuple(heroes))

"""Importing a roster: read, previewed, and saved only on its owner's word."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import BY_FILE, apply, changing, difference, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.importing import drift, slips
from bot.campaign.importing.matching import pair_off
from bot.campaign.importing.merge import Merge, Wins, but_for_corrections, merge_warriors
from bot.campaign.roster import edits, mends, warbands, whole
from bot.campaign.roster.change_words import treasure_words
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES, Roster
from bot.store.changes import Change
from bot.store.importing import Draft
from bot.store.posts import Post
from bot.store.records import Origin
from bot.store.roster import Warband, Warrior
from bot.telling.record import fingerprint
from bot.telling.words import plural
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


def begin(club: Club, roster: Roster, lives_here: bool = False) -> Preview:
    for older in club.books.drafts.of(club.visit.user_id):
        _discard(club, older)
    draft = Draft(club.visit.user_id, roster, _reading_of(roster), lives_here=lives_here)
    draft.as_read = {"name": roster.name or "", "type": roster.type or ""}
    mine = club.my_warband()
    for what, filed in mine.in_file.items() if mine else ():
        if draft.as_read[what] == filed:  # corrected last time, and still wrong
            draft.roster = roster = replace(roster, **{what: getattr(mine, what)})
    return look(club, club.books.drafts.add(draft).id)


def _reading_of(roster: Roster) -> str:
    """Begins with the fingerprint that format 1 took, which knew only heroes."""
    heading = {"name": roster.name, "type": roster.type, "gold": roster.gold}
    heroes = fingerprint(heading | {"heroes": roster.heroes, "warnings": ()})
    return f"{heroes}{fingerprint(replace(roster, warnings=()))[:16]}"


def _discard(club: Club, draft: Draft) -> None:
    draft.user_id = draft.roster = None
    club.books.drafts.save(draft)


def own_draft(club: Club, draft_id: int) -> tuple[Draft, Roster]:
    draft = club.books.drafts.get(draft_id)
    if draft.user_id != club.visit.user_id or draft.roster is None:
        raise Refusal("That preview is finished with. Use /warband import to begin another.")
    return draft, draft.roster


def look(club: Club, draft_id: int) -> Preview:
    preview = _preview(club, own_draft(club, draft_id)[0], club.my_warband())
    club.acted_for = None  # a preview is nobody's act yet
    return preview


def cancel(club: Club, draft_id: int) -> None:
    _discard(club, own_draft(club, draft_id)[0])


def fill_in(
    club: Club, draft_id: int, name: str, type: str, crowns: int | None, leader: int | None
) -> Preview:
    draft, roster = own_draft(club, draft_id)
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
    draft, _ = own_draft(club, draft_id)
    draft.file_wins, draft.yielded = wins, ()
    club.books.drafts.save(draft)
    return look(club, draft_id)


def let_file_win_over(club: Club, draft_id: int, corrections: Collection[str]) -> Preview:
    draft, _ = own_draft(club, draft_id)
    draft.file_wins, draft.yielded = False, tuple(corrections)
    club.books.drafts.save(draft)
    return look(club, draft_id)


def choose_home(club: Club, draft_id: int, here: bool) -> Preview:
    draft, _ = own_draft(club, draft_id)
    draft.lives_here = here
    club.books.drafts.save(draft)
    return look(club, draft_id)


def lines_together(slip: Sequence[Change]) -> list[list[Change]]:
    """An event's lines are in a file together or not at all. Any other stands alone."""
    together: dict[object, list[Change]] = {}
    for line in slip:
        together.setdefault(
            line.cause if line.event or line.origin is Origin.VOID else line.id, []
        ).append(line)
    return list(together.values())


def read_afresh(club: Club, draft_id: int) -> Preview:
    draft, _ = own_draft(club, draft_id)
    draft.afresh = True
    club.books.drafts.save(draft)
    return look(club, draft_id)


def include_some(club: Club, draft_id: int, basis: str, first_lines: Collection[int]) -> Preview:
    """The file includes the events that begin with these lines of the slip, and no others."""
    preview = look(club, draft_id)
    if preview.basis != basis:
        return replace(preview, overtaken=True)
    chosen = (lines for lines in lines_together(preview.slip) if lines[0].id in first_lines)
    preview.draft.included += tuple(line.id for lines in chosen for line in lines)
    club.books.drafts.save(preview.draft)
    return look(club, draft_id)


def _preview(club: Club, draft: Draft, mine: Warband | None) -> Preview:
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


def save(club: Club, draft_id: int, basis: str, included: bool) -> Post | Preview:
    preview = look(club, draft_id)
    roster = preview.roster
    if preview.basis != basis or preview.missing or preview.question:
        return replace(preview, overtaken=True)
    assert roster.gold is not None
    warband = club.my_warband() or warbands.register(club, roster.name or "", roster.type or "")
    result = preview.included if included else preview.not_included
    heroes_in_all = [warrior for warrior in result.heroes if not warrior.is_group]
    present = sum(warrior.status is not Status.ABSENT for warrior in heroes_in_all)
    if present > MOST_HEROES or len(result.heroes) > 2 * (MOST_HEROES + MOST_GROUPS):
        raise Refusal(f"A warband holds {MOST_HEROES} heroes. Use /hero remove to make room.")
    _save_heroes(club, warband, result)
    _save_heading(club, warband, preview, result)
    total = roster.gold + (0 if included else preview.slip_gold)
    if total < 0 and not preview.founding:
        raise Refusal(f"With the slip, that makes {total} gc. Copy /todo to the roster first.")
    gold.restate(
        club, warband, max(0, total), "founding purse" if preview.founding else gold.IMPORTED
    )
    gold.move(club, gold.OUTSIDE, gold.treasury(warband.id), min(0, total), BY_FILE, "overspent")
    edits.draw_a_line(club, warband.id, result.unfiled)
    slips.strike_out(club, map(club.books.changes.get, preview.draft.included))
    slips.strike_out(club, preview.slip if included else [])
    _discard(club, preview.draft)
    for news in [] if preview.founding else result.news:
        club.log(f"Import of {warband}: {news}.")
    now = whole.roster_of(club, warband)
    who = plural(present, "hero", "heroes")
    if henchmen := sum(group.count for group in now.henchmen):
        who += f", {plural(henchmen, 'henchman', 'henchmen')}"
    if preview.founding:
        purse = f"{total} gc" if total >= 0 else f"a debt of {-total} gc"
        return club.announce(
            f"{warband} ({warband.type}) arrives with {who} and {purse}. Rating {now.rating}."
        )
    reminder, steps = mends.unhalved_gain(club, warband, total - preview.gold_now, BY_FILE)
    return club.announce(
        f"{warband} updates its roster: {who}, {plural(len(result.news), 'change')} (see /log),"
        f" gold from {preview.gold_now} to {total} gc{' before its debt' if preview.owes else ''}."
        + reminder,
        steps=steps,
    )


def _save_heading(club: Club, warband: Warband, preview: Preview, result: Merge) -> None:
    roster, draft = preview.roster, preview.draft
    with changing(club, warband, BY_FILE, stated=True):
        if roster.name and roster.name != warband.name:
            warbands.rename(club, warband, roster.name)
        warband.type = type_name(roster.type or warband.type)
        warband.shards, warband.stash = result.shards, result.stash
        warband.last_import = draft.fingerprint
        warband.lives_here |= preview.founding and draft.lives_here
        warband.in_file = {
            what: filed
            for what, filed in draft.as_read.items()
            if filed and getattr(warband, what) not in (filed, type_name(filed))
        }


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
            lookups.need_free(club, stored)
        with changing(club, stored, BY_FILE, stated=True):
            vars(stored).update(vars(new))


def export(club: Club, name: str | None) -> Roster:
    """The roster as the bot has it now, slip and all."""
    return whole.roster_of(club, lookups.find_warband(club, name))

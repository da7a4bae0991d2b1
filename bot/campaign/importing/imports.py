"""Importing a roster: read, previewed, and saved only on its owner's word."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import BY_FILE, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.importing import slips
from bot.campaign.importing.merge import Merge
from bot.campaign.importing.previews import (
    Preview,
    preview_of,
)
from bot.campaign.roster import edits, mends, warbands, whole
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES, Roster
from bot.store.changes import Change
from bot.store.importing import Draft
from bot.store.posts import Post
from bot.store.records import Origin
from bot.store.roster import Warband
from bot.telling.record import fingerprint
from bot.telling.words import plural
from rules.catalogue import type_name
from rules.injuries import Status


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
    preview = preview_of(club, own_draft(club, draft_id)[0], club.my_warband())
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

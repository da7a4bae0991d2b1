"""Importing a roster: read, previewed, and saved only on its owner's word."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import BY_FILE, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.importing import slips
from bot.campaign.importing.merge import Merge
from bot.campaign.importing.previews import Preview, preview_of
from bot.campaign.roster import availability, edits, mends, warbands, whole
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES, Roster
from bot.store.changes import Change
from bot.store.importing import SOMEBODY_NEW, Draft
from bot.store.posts import Post
from bot.store.records import Origin
from bot.store.roster import Warband
from bot.telling.record import fingerprint
from bot.telling.words import plural
from rules.catalogue import type_name
from rules.injuries import Status


def begin(club: Club, roster: Roster, lives_here: bool = False) -> Preview:
    """Keep a roster as the visitor's draft, in place of any other but a muster."""
    for older in club.books.drafts.of(club.visit.user_id):
        if older.muster is None:
            _discard(club, older)
    draft = Draft(club.visit.user_id, roster, _reading_of(roster), lives_here=lives_here)
    draft.as_read = {"name": roster.name or "", "type": roster.type or ""}
    if mine := club.my_warband():
        for what, filed in mine.in_file.items():
            if draft.as_read[what] == filed:  # corrected last time, and still wrong
                roster = replace(roster, **{what: getattr(mine, what)})
    draft.roster = roster
    return look(club, club.books.drafts.add(draft).id)


def _reading_of(roster: Roster) -> str:
    """Begins with the fingerprint that format 1 took, which knew only heroes."""
    heading = {"name": roster.name, "type": roster.type, "gold": roster.gold}
    heroes = fingerprint(heading | {"heroes": roster.heroes, "warnings": ()})
    return f"{heroes}{fingerprint(replace(roster, warnings=()))[:16]}"


def _discard(club: Club, draft: Draft) -> None:
    draft.user_id = None
    draft.roster = None
    club.books.drafts.save(draft)


def own_draft(club: Club, draft_id: int) -> tuple[Draft, Roster]:
    """The draft and its roster, if it is the visitor's and still open."""
    draft = club.books.drafts.get(draft_id)
    if draft.user_id != club.visit.user_id or draft.roster is None:
        raise Refusal(
            "That preview was already saved or cancelled. /warband import begins another."
        )
    return draft, draft.roster


def look(club: Club, draft_id: int) -> Preview:
    """What saving the draft would do, as the books stand."""
    draft, _ = own_draft(club, draft_id)
    preview = preview_of(club, draft, club.my_warband())
    club.acted_for = None  # a preview is not announced as an organiser's act
    return preview


def cancel(club: Club, draft_id: int) -> None:
    """Throw the draft away."""
    draft, _ = own_draft(club, draft_id)
    _discard(club, draft)


def fill_in(
    club: Club, draft_id: int, name: str, type: str, crowns: int | None, leader: int | None
) -> Preview:
    """Give what the file lacks or has wrong. `leader` is a hero's place in the file's list."""
    draft, roster = own_draft(club, draft_id)
    if name.strip():
        roster = replace(roster, name=limits.checked_text(name, "name"))
    if type.strip():
        roster = replace(roster, type=limits.checked_text(type, "type"))
    if crowns is not None:
        roster = replace(roster, gold=limits.checked_gold(crowns, "gold"))
    if leader is not None:
        heroes = tuple(replace(hero, leader=n == leader) for n, hero in enumerate(roster.heroes))
        roster = replace(roster, heroes=heroes)
    draft.roster = roster
    club.books.drafts.save(draft)
    return look(club, draft_id)


def answer(club: Club, draft_id: int, basis: str, same: bool) -> Preview:
    """Say whether the near name that the preview asked about is the same warrior."""
    preview = look(club, draft_id)
    if preview.basis == basis and preview.question:
        name, warrior = preview.question
        preview.draft.same[name] = warrior.id if same else SOMEBODY_NEW
        club.books.drafts.save(preview.draft)
    return look(club, draft_id)


def let_file_win(club: Club, draft_id: int, wins: bool) -> Preview:
    """Say whether the file overrules every correction that was made here by hand."""
    draft, _ = own_draft(club, draft_id)
    draft.file_wins = wins
    draft.yielded = ()
    club.books.drafts.save(draft)
    return look(club, draft_id)


def let_file_win_over(club: Club, draft_id: int, corrections: Collection[str]) -> Preview:
    """Let the file overrule only these corrections, given by their ids in `Merge.corrections`."""
    draft, _ = own_draft(club, draft_id)
    draft.file_wins = False
    draft.yielded = tuple(corrections)
    club.books.drafts.save(draft)
    return look(club, draft_id)


def choose_home(club: Club, draft_id: int, here: bool) -> Preview:
    """Say whether a new warband's roster will live in the bot, or go on living in its file."""
    draft, _ = own_draft(club, draft_id)
    draft.lives_here = here
    club.books.drafts.save(draft)
    return look(club, draft_id)


def lines_together(slip: Sequence[Change]) -> list[list[Change]]:
    """An event's lines are in a file together or not at all. Any other stands alone."""
    together: dict[object, list[Change]] = {}
    for line in slip:
        of_an_event = line.event or line.origin is Origin.VOID
        together.setdefault(line.cause if of_an_event else line.id, []).append(line)
    return list(together.values())


def read_afresh(club: Club, draft_id: int) -> Preview:
    """Treat the file as new, though it is the one that was imported last."""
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
    """Found or update the warband, or return a new preview if the one that he saw is out of date.

    `included` is his word that the file holds the lines of the slip already.
    """
    preview = look(club, draft_id)
    roster = preview.roster
    if preview.basis != basis or preview.missing or preview.question:
        return replace(preview, overtaken=True)
    assert roster.gold is not None
    warband = club.my_warband() or warbands.register(club, roster.name or "", roster.type or "")
    result = preview.included if included else preview.not_included
    _save_heroes(club, warband, result)
    _save_heading(club, warband, preview, result)
    total = roster.gold if included else roster.gold + preview.slip_gold
    _save_gold(club, warband, total, founding=preview.founding)
    edits.draw_a_line(club, warband.id, result.unfiled)
    slips.strike_out(club, map(club.books.changes.get, preview.draft.included))
    if included:
        slips.strike_out(club, preview.slip)
    _discard(club, preview.draft)
    if preview.founding:
        for muster in club.books.drafts.of(club.visit.user_id):
            _discard(club, muster)
        return _announce_arrival(club, warband, total)
    return _announce_update(club, warband, total, preview=preview, news=result.news)


def _save_gold(club: Club, warband: Warband, total: int, *, founding: bool) -> None:
    """Only a founding can be overspent, and it begins with that debt."""
    if total < 0 and not founding:
        raise Refusal(
            f"With the changes in /todo, that makes {total} gc. Copy them to your roster first."
        )
    gold.restate(club, warband, max(0, total), gold.FOUNDING if founding else gold.IMPORTED)
    if total < 0:
        gold.move(club, gold.treasury(warband.id), gold.OUTSIDE, -total, BY_FILE, "overspent")


def _head_count(roster: Roster) -> str:
    words = plural(len(roster.heroes), "hero", "heroes")
    if henchmen := sum(group.count for group in roster.henchmen):
        words += f", {plural(henchmen, 'henchman', 'henchmen')}"
    return words


def _announce_arrival(club: Club, warband: Warband, total: int) -> Post:
    roster = whole.roster_of(club, warband)
    purse = f"{total} gc" if total >= 0 else f"a debt of {-total} gc"
    return club.announce(
        f"{warband} ({warband.type}) arrives with {_head_count(roster)} and {purse}."
        f" Rating {whole.rating_of(club, warband)}."
    )


def _announce_update(
    club: Club, warband: Warband, total: int, *, preview: Preview, news: list[str]
) -> Post:
    for line in news:
        club.log(f"Import of {warband}: {line}.")
    who = _head_count(whole.roster_of(club, warband))
    debt = " before its debt is paid" if preview.owes else ""
    crowns = f"gold from {preview.gold_now} to {total} gc"
    if total == preview.gold_now:
        crowns = f"gold still {total} gc"
    changed = f"{plural(len(news), 'change')} (see /log)" if news else "no other changes"
    reminder, steps = mends.unhalved_gain(club, warband, total - preview.gold_now, BY_FILE)
    return club.announce(
        f"{warband} updates its roster: {who}, {crowns}{debt}, {changed}.{reminder}",
        steps=steps,
    )


def _save_heading(club: Club, warband: Warband, preview: Preview, result: Merge) -> None:
    roster = preview.roster
    draft = preview.draft
    with changing(club, warband, BY_FILE, stated=True):
        if roster.name and roster.name != warband.name:
            warbands.rename(club, warband, roster.name)
        warband.type = type_name(roster.type or warband.type, club.catalogue)
        warband.shards = result.shards
        warband.stash = result.stash
        warband.last_import = draft.fingerprint
        if preview.founding:
            warband.lives_here = draft.lives_here
        warband.in_file = {
            what: filed
            for what, filed in draft.as_read.items()
            if filed and getattr(warband, what) not in (filed, type_name(filed, club.catalogue))
        }


def _save_heroes(club: Club, warband: Warband, result: Merge) -> None:
    present = [w for w in result.heroes if not w.is_group and w.status is not Status.ABSENT]
    # The absent are kept as well, so they have a limit too.
    if len(present) > MOST_HEROES or len(result.heroes) > 2 * (MOST_HEROES + MOST_GROUPS):
        raise Refusal(
            f"A warband can have at most {MOST_HEROES} heroes. Use /hero remove to make room."
        )
    for stand_in in map(club.books.heroes.get, (warrior.id for warrior in result.replaced)):
        with changing(club, stand_in, BY_FILE):
            stand_in.enlisted = False
            stand_in.status = Status.RETIRED
            stand_in.hero = replace(stand_in.hero, leader=False)
    for new in result.heroes:
        if not new.id:
            enlist(club, replace(new, warband_id=warband.id), BY_FILE)
            continue
        stored = club.books.heroes.get(new.id)
        if (new.hero, new.status) != (stored.hero, stored.status):
            availability.need_free(club, stored)
        with changing(club, stored, BY_FILE, stated=True):
            vars(stored).update(vars(new))


def export(club: Club, name: str | None) -> Roster:
    """The roster as the bot has it now, slip and all."""
    return whole.roster_of(club, lookups.find_warband(club, name))

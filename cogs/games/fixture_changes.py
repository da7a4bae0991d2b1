"""Fixtures, in an organiser's Set-up: picking one, and changing it or cancelling it."""

from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.games import dates, fixture_changes, fixtures, rounds
from bot.campaign.games.fixture_changes import Change
from bot.store.betting import Fixture
from bot.store.posts import Post
from cogs.cards.forms import Answers, Box, Choice, Form
from cogs.cards.long_lists import A_MENU
from cogs.cards.message import BAD, HOME, PRIMARY, Button, Menu, Message, on_date, pager, plain
from cogs.games import _picking
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_USUAL_REASON = "a change of plan"


def _named(club: Club, fixture: Fixture) -> str:
    return f"Fixture {fixture.id}: {fixtures.players_in_words(club, fixture)}"


def _list(club: Club, page: int) -> Message:
    found = fixture_changes.changeable(club)
    shown = found[page * A_MENU : (page + 1) * A_MENU]
    if not shown:
        draw = Button("Draw a round", "round", (), PRIMARY)
        return Message("There is no fixture left to play.", rows=[[draw, HOME]])
    options = {str(fixture.id): _named(club, fixture) for fixture in shown}
    turning = pager("round-fixtures-page", 0, page, more=shown[-1] is not found[-1])
    menu = Menu("Choose a fixture", "round-fixture", (), options)
    return Message("Which do you want to change or cancel?", rows=[[menu], [*turning, HOME]])


def _one(club: Club, fixture_id: int) -> Message:
    fixture = fixture_changes.to_change(club, fixture_id)
    lines = [f"**{plain(_named(club, fixture))}**", plain(fixture.scenario)]
    if fixture.at:
        lines.append(on_date(fixture.at))
    if fixture.staked():
        lines.append("If it is cancelled or gets other players, every stake and bet goes back.")
    buttons = [
        Button("Change", "fixture-change", (fixture.id,), PRIMARY),
        Button("Cancel it", "fixture-scrap", (fixture.id,), BAD),
        Button("All fixtures", "round-fixtures"),
        HOME,
    ]
    return Message("\n".join(filter(None, lines)), rows=[buttons])


def _change_form(club: Club, fixture_id: int) -> Form:
    fixture = fixture_changes.to_change(club, fixture_id)
    busy = {id for each in club.books.fixtures.open() for id in each.warbands}
    # Its own players first, and then those who have no game.
    everyone = sorted(
        rounds.entrants(club), key=lambda w: (w.id not in fixture.warbands, w.id in busy)
    )
    options = {warband.id: warband.name for warband in everyone}
    date = dates.in_words(club, fixture.at) if fixture.at else ""
    fields: list[Box | Choice] = [
        *_picking.warband_fields(
            "Players", options, fixture.warbands, "Pick only one to give it a bye"
        ),
        *_picking.date_and_scenario(date, fixture.scenario, club.settings.time_zone),
    ]
    if len(fields) < 5:  # the lists of the largest clubs leave no room for it
        fields.append(Box("reason", "Why", _USUAL_REASON))
    return Form(f"Change fixture {fixture.id}", "fixture-change-set", (fixture.id,), fields)


def _change(club: Club, fixture_id: int, said: Answers) -> Post | Message:
    """If the date is unclear, the rest is done and the answer asks about that."""
    fixture = fixture_changes.to_change(club, fixture_id)
    wanted = Change(tuple(_picking.warbands_picked(said)), fixture.at, said.text("scenario"))
    reason = said.text("reason") or _USUAL_REASON
    typed = said.text("date")
    if fixture.at and typed == dates.in_words(club, fixture.at):  # it may have passed by now
        return fixture_changes.change(club, fixture.id, wanted, reason)
    meant = dates.readings(club, typed)
    if len(meant) < 2 or len(wanted.warbands) == 1:
        wanted = replace(wanted, at=meant[0] if meant else None)
        return fixture_changes.change(club, fixture.id, wanted, reason)
    other_players = set(wanted.warbands) != set(fixture.warbands)
    if other_players or wanted.scenario != fixture.scenario:
        fixture_changes.change(club, fixture.id, wanted, reason)
    # With other players it has become a new fixture, which is the last one added.
    to_date = club.books.fixtures.next_id() - 1 if other_players else fixture.id
    buttons = _picking.date_buttons(club, meant, "fixture-move", to_date)
    return Message(f"Which date do you mean for fixture {to_date}?", rows=[buttons])


def _move(club: Club, fixture_id: int, at: int) -> Post:
    fixture = fixture_changes.to_change(club, fixture_id)
    wanted = Change(fixture.warbands, at, fixture.scenario)
    return fixture_changes.change(club, fixture.id, wanted, _USUAL_REASON)


async def ask_why_cancelled(talk: Talk, fixture_id: int) -> None:
    """Open the form with which an organiser cancels a fixture."""
    await talk.read(fixture_changes.to_change, fixture_id)
    why = Box("reason", "Why", hint="Every stake and bet goes back, and nobody gets a bye")
    await talk.ask(Form(f"Cancel fixture {fixture_id}", "fixture-scrap-set", (fixture_id,), [why]))


class FixtureChanges(GoatCog):
    """An organiser changes or cancels any fixture."""

    @on("round-fixtures")
    async def first_page(self, talk: Talk) -> None:
        await self.page(talk, 0, 0)

    @on("round-fixtures-page")
    async def page(self, talk: Talk, _: int, page: int) -> None:
        await talk.turn(await talk.read(_list, page))

    @on("round-fixture")
    async def one(self, talk: Talk) -> None:
        await talk.turn(await talk.read(_one, int(talk.picked[0])))

    @on("fixture-change")
    async def ask_change(self, talk: Talk, id: int) -> None:
        await talk.ask(await talk.read(_change_form, id))

    @on("fixture-change-set")
    async def change(self, talk: Talk, id: int) -> None:
        answer = await talk.do(_change, id, talk.answers)
        await (talk.show(answer) if isinstance(answer, Post) else talk.turn(answer))

    @on("fixture-move")
    async def move(self, talk: Talk, id: int, at: int) -> None:
        await talk.act(_move, id, at)

    @on("fixture-scrap")
    async def ask_why(self, talk: Talk, id: int) -> None:
        await ask_why_cancelled(talk, id)

    @on("fixture-scrap-set")
    async def cancel(self, talk: Talk, id: int) -> None:
        await talk.act(fixture_changes.cancel, id, talk.answers.text("reason"))

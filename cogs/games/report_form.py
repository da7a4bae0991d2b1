"""Reporting a game from /goat or from its fixture: whom you played, then a form."""

from bot.campaign.club import Club, Refusal
from bot.campaign.games import fixture_links, reports
from bot.campaign.games.reports import Told
from bot.campaign.tavern import form_choices
from bot.store.betting import Fixture
from bot.store.posts import Post
from bot.store.roster import Warband
from cogs.cards import long_lists
from cogs.cards.forms import Answers, Choice, Form
from cogs.cards.message import GOOD, HOME, Button, Menu, Message
from cogs.games import _report_fields as fields
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_MOST_RIVALS = 3
_FIXTURES_OFFERED = 4


def _form(club: Club, game: form_choices.Game, fixture: Fixture | None = None) -> Form:
    everyone = [game.mine, *game.rivals]
    likely = fixture or next(iter(fixture_links.unreported(club, (w.id for w in everyone))), None)
    labels = {rival.id: f"What {rival} did" for rival in game.rivals}
    labels[game.mine.id] = "What we did"
    assumed = "This game counts as attacking the authorities, unless they laid an ambush"
    hints = {warband.id: assumed for warband in everyone if game.lawmen - {warband.id}}
    parts = [
        Choice("winner", "Result", fields.results(everyone, game.mine), [str(game.mine.id)]),
        fields.scenario_field(len(everyone), likely.scenario if likely else ""),
        *fields.deed_fields(labels, everyone, done={}, hints=hints),
    ]
    if fixture:
        return Form(f"Report fixture {fixture.id}", "fixture-report-set", (fixture.id,), parts)
    key = "-".join(str(rival.id) for rival in game.rivals)
    return Form("Report a game", "goat-report-set", (key,), parts)


def _form_against(club: Club, rival_ids: list[int]) -> Form:
    return _form(club, form_choices.game(club, rival_ids))


def _form_of_fixture(club: Club, fixture_id: int) -> Form:
    return _form(club, _fixed_game(club, fixture_id), club.books.fixtures.get(fixture_id))


def _fixed_game(club: Club, fixture_id: int) -> form_choices.Game:
    players = list(fixture_links.to_report(club, fixture_id).warbands)
    if club.mine().id not in players:
        raise Refusal("That is for its players to report.")
    return form_choices.game(club, players)


def _report(club: Club, game: form_choices.Game, said: Answers, fixture_id: int | None) -> Post:
    winner, particulars = fields.result_said(said)
    told = []
    for warband in (game.mine, *game.rivals):
        did = fields.deeds_said(said, warband.id)
        side = Told(
            user_id=None if warband is game.mine else warband.owner_id,
            won=warband.id == winner,
            ambush="ambush" in did,
            wiped_out="wiped_out" in did,
            authorities=True if "authorities" in did else None,
            ally=warband.id == particulars.ally_id,
        )
        told.append(side)
    return reports.report(
        club,
        told,
        drawn=winner == 0,
        fixture_id=fixture_id,
        walkover=particulars.walkover,
        scenario=particulars.scenario,
    )


def _whom(club: Club, rivals: list[Warband]) -> Message:
    """His fixtures as buttons, and menus of everyone for any other game."""
    mine = club.mine()
    buttons = []
    for fixture in fixture_links.ahead_of(club, mine.id)[:_FIXTURES_OFFERED]:
        foes = ", ".join(club.warband(id).name for id in fixture.warbands if id != mine.id)
        label = f"Fixture {fixture.id} · {foes}"
        buttons.append(Button(label, "goat-report-fixture", (fixture.id,), GOOD))
    options = {str(rival.id): f"{rival} · {rival.type}" for rival in rivals}
    menus = [
        [Menu("Pick 1 to 3 opponents", "goat-report-whom", (number,), part, most=_MOST_RIVALS)]
        for number, part in enumerate(long_lists.parts(options))
    ]
    question = "Whom did you play?"
    if len(menus) > 1:
        question += " If they are in different lists, use `/battle report`."
    return Message(question, rows=[buttons, *menus, [HOME]])


class ReportForm(GoatCog):
    """Report a game on /goat, and Report the game on a fixture."""

    @on("goat-report")
    async def whom_you_played(self, talk: Talk) -> None:
        found = await talk.read(form_choices.of_mine, False)
        if not found:
            raise Refusal("No other player has a warband yet. They can start one with /goat.")
        if len(found) == 1:
            await talk.ask(await talk.read(_form_against, [found[0].id]))
        else:
            await talk.turn(await talk.read(_whom, found))

    @on("goat-report-whom")
    async def ask_report(self, talk: Talk, _: int) -> None:
        if talk.picked:
            await talk.ask(await talk.read(_form_against, [int(id) for id in talk.picked]))
        else:
            await self.whom_you_played(talk)

    @on("goat-report-fixture")
    async def ask_report_of_fixture(self, talk: Talk, fixture_id: int) -> None:
        await talk.ask(await talk.read(_form_of_fixture, fixture_id))

    @on("fixture-report-set")
    async def report_fixture(self, talk: Talk, fixture_id: int) -> None:
        game = await talk.read(_fixed_game, fixture_id)
        await talk.act(_report, game, talk.answers, fixture_id)

    @on("goat-report-set")
    async def report(self, talk: Talk, rival_ids: str) -> None:
        game = await talk.read(form_choices.game, [int(id) for id in rival_ids.split("-")])
        await talk.act(_report, game, talk.answers, None)

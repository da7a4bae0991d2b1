"""Reporting a game from /goat or from its fixture: whom you played, then a form."""

from bot.campaign.club import Club, Refusal
from bot.campaign.games import fixture_links, reports
from bot.campaign.games.reports import Told
from bot.campaign.tavern import form_choices
from bot.store.posts import Post
from cogs.cards._warband_menu import warband_menu
from cogs.cards.forms import Answers, Choice, Form
from cogs.games.battle_card import DEEDS
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


def _report_form(game: form_choices.Game, fixture_id: int | None = None) -> Form:
    everyone = game.mine, *game.rivals
    results = {str(w.id): "We won" if w is game.mine else f"{w} won" for w in everyone}
    fields = [Choice("winner", "Result", results | {"0": "A draw"}, [str(game.mine.id)])]
    for warband in everyone:
        label = "What we did" if warband is game.mine else f"What {warband} did"
        assumed = "Attacking the authorities is assumed" if game.lawmen - {warband.id} else None
        fields.append(Choice(f"side-{warband.id}", label, DEEDS, several=True, hint=assumed))
    if fixture_id:
        return Form(f"Report fixture {fixture_id}", "fixture-report-set", (fixture_id,), fields)
    key = "-".join(str(rival.id) for rival in game.rivals)
    return Form("Report a game", "goat-report-set", (key,), fields)


def _fixed_game(club: Club, fixture_id: int) -> form_choices.Game:
    players = list(fixture_links.to_report(club, fixture_id).warbands)
    if club.mine().id not in players:
        raise Refusal("That is for its players to report.")
    return form_choices.game(club, players)


def _report(club: Club, game: form_choices.Game, said: Answers, fixture_id: int | None) -> Post:
    told = []
    for warband in (game.mine, *game.rivals):
        did = said.chosen(f"side-{warband.id}")
        won = said.text("winner") == str(warband.id)
        player = None if warband is game.mine else warband.owner_id
        told.append(
            Told(player, won, "ambush" in did, "wiped_out" in did, "authorities" in did or None)
        )
    return reports.report(club, told, said.text("winner") == "0", fixture_id=fixture_id)


class ReportForm(GoatCog):
    """Report a game on /goat, and Report the game on a fixture."""

    @on("goat-report")
    async def whom_you_played(self, talk: Talk) -> None:
        found = await talk.read(form_choices.of_mine, False)
        if not found:
            raise Refusal("No other player has a warband yet. They can muster one with /goat.")
        if len(found) == 1:
            await talk.ask(_report_form(await talk.read(form_choices.game, [found[0].id])))
        else:
            question = "Whom did you play? For three or four players, use `/battle report`."
            await talk.turn(warband_menu(question, "goat-report-whom", found, {}))

    @on("goat-report-whom")
    async def ask_report(self, talk: Talk, _: int) -> None:
        await talk.ask(_report_form(await talk.read(form_choices.game, [int(talk.picked[0])])))

    @on("goat-report-fixture")
    async def ask_report_of_fixture(self, talk: Talk, fixture_id: int) -> None:
        await talk.ask(_report_form(await talk.read(_fixed_game, fixture_id), fixture_id))

    @on("fixture-report-set")
    async def report_fixture(self, talk: Talk, fixture_id: int) -> None:
        game = await talk.read(_fixed_game, fixture_id)
        await talk.act(_report, game, talk.answers, fixture_id)

    @on("goat-report-set")
    async def report(self, talk: Talk, rival_ids: str) -> None:
        game = await talk.read(form_choices.game, [int(id) for id in rival_ids.split("-")])
        await talk.act(_report, game, talk.answers, None)

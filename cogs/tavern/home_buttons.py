"""What the home card's buttons do with no command: muster, challenge, bet and report a game."""

from collections.abc import Sequence

from bot.campaign.captivity import pit_fights
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.games import battles
from bot.campaign.games.battles import Told
from bot.campaign.roster import mustering, whole
from bot.campaign.tavern import form_choices
from bot.store.betting import Fixture
from bot.store.duelling import Duel, Offer
from bot.store.posts import Post
from bot.store.roster import Warband, Warrior
from bot.telling.duel_words import names
from cogs.cards.forms import Answers, Box, Choice, Form
from cogs.cards.message import HOME, PRIMARY, Button, Menu, Message, plain, with_home
from cogs.games.battle_card import DEEDS
from cogs.importing.preview_card import paste_form
from cogs.roster import mustering as muster_card
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.catalogue import warband_types

_A_MENU, _BOOKS_SHOWN = 25, 4
_GEAR = {"shields": "Shields", "helmets": "Helmets"}


def _whom(question: str, action: str, warbands: list[Warband], also: dict[str, str]) -> Message:
    options = [*((str(w.id), f"{w} · {w.type}") for w in warbands), *also.items()]
    menus = [
        [Menu("Choose a warband", action, (n,), dict(options[n : n + _A_MENU]))]
        for n in range(0, len(options), _A_MENU)
    ]
    return with_home(Message(question, rows=menus))


def _heroes(id: str, label: str, heroes: list[Warrior], hint: str | None = None) -> Choice:
    options = {str(w.id): f"{w} · {w.what or 'hero'}, {w.hero.xp} XP" for w in heroes}
    return Choice(id, label, options, list(options)[:1], hint=hint)


def _challenge_form(rival_id: int, fit: form_choices.Duellists) -> Form:
    fields: list[Box | Choice] = [_heroes("hero", "Your hero", fit.mine)]
    if rival_id:
        fields += [
            _heroes("target", "Calls out", fit.theirs, "A captain may challenge only a captain"),
            Box(
                "stake", "Stake", hint=f"What each puts up. You have {fit.gold} gc", required=False
            ),
            Box("reason", "The insult", required=False),
            Choice("gear", "Allow", _GEAR, several=True),
        ]
    return Form(
        "A challenge" if rival_id else "Practice", "goat-challenge-set", (rival_id,), fields
    )


def _challenge(club: Club, rival_id: int, said: Answers) -> Post:
    def named(field: str) -> str | None:
        picked = said.text(field)
        return str(club.books.heroes.get(int(picked))) if picked.isdigit() else None

    offer = Offer(
        said.gold_if_given("stake") or 0, *(each in said.chosen("gear") for each in _GEAR)
    )
    opponent_id = challenges.player_of(club, rival_id) if rival_id else None
    wish = challenges.Challenge(
        opponent_id, named("hero"), named("target"), offer, said.text("reason")
    )
    return challenges.challenge(club, wish)


def _report_form(game: form_choices.Game) -> Form:
    everyone = game.mine, *game.rivals
    results = {str(w.id): "We won" if w is game.mine else f"{w} won" for w in everyone}
    fields = [Choice("winner", "Result", results | {"0": "A draw"}, [str(game.mine.id)])]
    for warband in everyone:
        label = "What we did" if warband is game.mine else f"What {warband} did"
        assumed = "Attacking the authorities is assumed" if game.lawmen - {warband.id} else None
        fields.append(Choice(f"side-{warband.id}", label, DEEDS, several=True, hint=assumed))
    key = "-".join(str(rival.id) for rival in game.rivals)
    return Form("Report a game", "goat-report-set", (key,), fields)


def _fixed_game(club: Club, fixture_id: int) -> form_choices.Game:
    players = [*club.books.fixtures.get(fixture_id).warbands]
    if club.mine().id not in players:
        raise Refusal("That is for its players to report.")
    return form_choices.game(club, players)


def _report(club: Club, rival_ids: list[int], said: Answers) -> Post:
    game, told = form_choices.game(club, rival_ids), []
    for warband in (game.mine, *game.rivals):
        did, won = said.chosen(f"side-{warband.id}"), said.text("winner") == str(warband.id)
        player = None if warband is game.mine else warband.owner_id
        told.append(
            Told(player, won, "ambush" in did, "wiped_out" in did, "authorities" in did or None)
        )
    return battles.report(club, told, said.text("winner") == "0")


def _books(
    duels: list[Duel], fixtures: list[tuple[Fixture, list[Warband]]]
) -> list[tuple[str, list[Button]]]:
    """A line and a row of buttons for each."""

    def book(mark: str, action: str, ref: int, runners: Sequence[str]) -> tuple[str, list[Button]]:
        row = [Button(f"Back {name}", action, (ref, n), PRIMARY) for n, name in enumerate(runners)]
        return f"{mark} {plain(' v '.join(runners))}", row

    return [
        *(book("⚔️", "back", duel.id, names(duel.terms, 24)) for duel in duels),
        *(book("📅", "back-game", f.id, [w.name[:24] for w in players]) for f, players in fixtures),
    ]


class Deeds(GoatCog):
    @on("goat-muster")
    async def ask_muster(self, talk: Talk) -> None:
        types = {kind.key: kind.name for kind in warband_types()}
        hint = "For any other, go back and press Paste a roster"
        fields: list[Box | Choice] = [
            Box("name", "Its name"),
            Choice("type", "Its type", types, hint=hint),
        ]
        await talk.ask(Form("Muster a warband", "goat-muster-set", (), fields))

    @on("goat-muster-set")
    async def muster(self, talk: Talk) -> None:
        name, picked = talk.answers.text("name"), talk.answers.text("type")
        kind = next((kind.name for kind in warband_types() if kind.key == picked), None)
        if kind is None:
            raise Refusal("Choose one of the types, or press Paste a roster.")
        await talk.turn(muster_card.card(await talk.do(mustering.begin, name, kind)))

    @on("goat-paste")
    async def paste(self, talk: Talk) -> None:
        await talk.ask(paste_form())

    @on("goat-challenge")
    async def whom_to_challenge(self, talk: Talk) -> None:
        house = {"0": f"{challenges.HOUSE_CHAMPION.hero.name} · the house champion, for practice"}
        found = await talk.read(form_choices.of_mine, True)
        await talk.turn(_whom("Whom do you challenge?", "goat-challenge-whom", found, house))

    @on("goat-challenge-whom")
    async def ask_challenge(self, talk: Talk, _: int) -> None:
        rival_id = int(talk.picked[0])
        await talk.ask(_challenge_form(rival_id, await talk.read(form_choices.duellists, rival_id)))

    @on("goat-challenge-set")
    async def challenge(self, talk: Talk, rival_id: int) -> None:
        await talk.act(_challenge, rival_id, talk.answers)

    @on("goat-report")
    async def whom_you_played(self, talk: Talk) -> None:
        found = await talk.read(form_choices.of_mine, False)
        if not found:
            raise Refusal("No other player has a warband yet. They can muster one with /goat.")
        if len(found) == 1:
            await talk.ask(_report_form(await talk.read(form_choices.game, [found[0].id])))
        else:
            question = "Whom did you play? For three or four players, use `/battle report`."
            await talk.turn(_whom(question, "goat-report-whom", found, {}))

    @on("goat-report-whom")
    async def ask_report(self, talk: Talk, _: int) -> None:
        await talk.ask(_report_form(await talk.read(form_choices.game, [int(talk.picked[0])])))

    @on("goat-report-fixture")
    async def ask_report_of_fixture(self, talk: Talk, fixture_id: int) -> None:
        await talk.ask(_report_form(await talk.read(_fixed_game, fixture_id)))

    @on("goat-report-set")
    async def report(self, talk: Talk, rival_ids: str) -> None:
        await talk.act(_report, [int(id) for id in rival_ids.split("-")], talk.answers)

    @on("goat-bet")
    async def what_to_bet_on(self, talk: Talk) -> None:
        books = _books(*await talk.read(form_choices.open_books))
        lines = [line for line, _ in books[:_BOOKS_SHOWN]]
        lines += [f"`/bet` offers the other {len(books) - len(lines)}."] * (len(books) > len(lines))
        text = "\n".join(["Whom do you back?"] * bool(lines) + lines) or (
            "Nothing is open to you now. The book opens when two others accept a duel or fix a"
            " game, and `/wager` bets a player on anything."
        )
        rows = [*(row for _, row in books[:_BOOKS_SHOWN]), [Button("My bets", "my-bets"), HOME]]
        await talk.turn(Message(text, rows=rows))

    @on("pits")
    async def ask_pits(self, talk: Talk, hero_id: int) -> None:
        hint = "A loser's D66, from 11 to 35. Empty lets the judge roll"
        fields: list[Box | Choice] = [
            Choice("result", "The fight", {"won": "Won", "lost": "Lost"}),
            Box("injury", "Injury", hint=hint, required=False),
        ]
        hero = await talk.read(whole.my_warrior, hero_id)
        await talk.ask(Form(f"{hero} in the pits", "pits-set", (hero_id,), fields))

    @on("pits-set")
    async def pits(self, talk: Talk, hero_id: int) -> None:
        won, injury = talk.answers.text("result") == "won", talk.answers.text("injury")
        await talk.act(
            lambda club: pit_fights.pits(club, str(whole.my_warrior(club, hero_id)), won, injury)
        )

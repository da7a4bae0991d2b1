"""/goat: the one command that a player has to remember."""

from math import ceil

from discord import app_commands

from bot.campaign.organising import house_rules, recommended
from bot.campaign.tavern import home
from bot.campaign.tavern.ledgers import purse_words
from bot.store.records import Kind
from bot.store.roster import Warband
from bot.telling.words import plural
from cogs.cards.message import GOLD, GOOD, PRIMARY, Button, Message, embed, on_date, plain, within
from cogs.organising import _setting_cards, set_up
from cogs.tavern import help_cards
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk
from rules.watch import Standing

_CHORES_A_PAGE = 8
_WELCOME = (
    "Heroes duel here, and the club bets on them. This bot is the judge: he rolls the dice, and"
    " keeps your warband's roster and gold."
    " To begin, muster (build) a warband, or paste the roster that you have."
)
_NEW_SEASON = "A new season has begun. Carry your warband over, or begin again with another."


def _first_lines(seen: home.Home) -> str:
    glance = seen.glance
    if glance is None:
        return _NEW_SEASON if seen.left_behind else _WELCOME
    warband = glance.warband
    if warband.onlooker:
        return (
            f"You bet as {plain(warband)}, and have {purse_words(glance.purse)}."
            " To duel, muster (build) a warband."
        )
    first = []
    if glance.champion:
        first.append(f"🏅 {plain(glance.champion)}")
    elif glance.captain:
        first.append(f"👑 {plain(glance.captain)}")
    first += [plural(glance.warriors, "warrior"), f"rating {glance.rating}"]
    second = [f"💰 {purse_words(glance.purse)}"]
    if warband.standing is Standing.OUTLAW:
        second.append("**outlawed**")
    if warband.away:
        second.append("away")
    return f"{_in_a_line(first)}\n{_in_a_line(second)}"


def _next_game(glance: home.Glance | None) -> str:
    if not (glance and glance.next_game):
        return ""
    game = glance.next_game
    facts = [f"Against **{plain(' and '.join(map(str, glance.next_opponents)))}**"]
    if game.scenario:
        facts.append(plain(game.scenario))
    line = " · ".join(facts)
    return f"{line}\n{on_date(game.at)}" if game.at else line


def _in_a_line(facts: list[str]) -> str:
    """A phone may break the line between two facts, but not within one."""
    return " · ".join(fact.replace(" ", "\u00a0") for fact in facts)


def card(seen: home.Home, page: int = 0, ills: str = "") -> Message:
    """The home card. `ills` is what an organiser should mend in his server."""
    glance = seen.glance
    warband = glance.warband if glance and not glance.warband.onlooker else None
    pages = max(1, ceil(len(seen.chores) / _CHORES_A_PAGE))
    start = (page % pages) * _CHORES_A_PAGE
    chores = seen.chores[start : start + _CHORES_A_PAGE]
    waiting = [Button(c.step.label, c.step.action, c.step.keys, GOOD) for c in chores]
    if pages > 1:
        waiting.append(Button("More waiting", "goat-page", (page + 1,)))
    lines = within(f"- {plain(chore.text)}" for chore in chores)
    if warband and not lines:
        lines = "Nothing."
    fields = [
        ("Wrong in this server", ills),
        ("Your next game", _next_game(glance)),
        ("Waiting for you", lines),
        set_up.house_rules_field(seen.house_rules),
    ]
    title = f"🐐 {plain(warband) if warband else 'The Twisted Goat'}"
    shown = embed(title, _first_lines(seen), fields, GOLD)
    return Message(card=shown, rows=[waiting[:5], waiting[5:], *_standing_rows(seen, warband)])


def _standing_rows(seen: home.Home, warband: Warband | None) -> list[list[Button]]:
    """The buttons that are there whatever waits: to do something, to look, and to organise."""
    bet = Button("Bet", "goat-bet", (), PRIMARY)
    if warband:
        deeds = [
            Button("Challenge", "goat-challenge", (), PRIMARY),
            bet,
            Button("Report a game", "goat-report", (), PRIMARY),
        ]
        lesser = [Button("Roster", "roster", (warband.id,)), Button("Standings", "standings")]
        if seen.glance and seen.glance.next_game:
            lesser.insert(0, Button("Your game", "look", (Kind.FIXTURE, seen.glance.next_game.id)))
    else:
        muster = "Go on mustering" if seen.mustering else "Muster a warband"
        deeds = [Button(muster, "goat-muster", (), GOOD), bet]
        if seen.left_behind:
            deeds.insert(0, Button(f"Carry over {seen.left_behind.name}", "carry-over", (), GOOD))
        lesser = [Button("Paste a roster", "goat-paste"), Button("Standings", "standings")]
        if seen.glance:  # with no warband, it shows an onlooker's purse
            lesser.insert(1, Button("My name", "purse-name"))
    lesser += [Button("Town Cryer", "cryer"), Button("Help", "goat-help")]
    organising = []
    if seen.house_rules:
        organising.append(set_up.house_rules_button(seen.house_rules))
        organising.append(Button("No, thanks", "house-rules-no"))
    if seen.is_organiser:
        organising.append(Button("Set-up", "goat-set-up"))
    return [deeds, lesser, organising]


async def _home(talk: Talk, page: int) -> Message:
    seen = await talk.read(home.home)
    return card(seen, page, set_up.health(talk, seen.set_up, ills_only=True) if seen.set_up else "")


class Home(GoatCog):
    @app_commands.command()
    @talks
    async def goat(self, talk: Talk) -> None:
        """Start here: your warband, what is waiting for you, and what you can do."""
        await talk.say(await _home(talk, 0))

    @on("goat")
    async def again(self, talk: Talk) -> None:
        await self.page(talk, 0)

    @on("goat-page")
    async def page(self, talk: Talk, page: int) -> None:
        await talk.turn(await _home(talk, page))

    @on("goat-help")
    async def help(self, talk: Talk) -> None:
        await talk.turn(help_cards.help(talk.visit.in_server))

    @on("club-settings")
    async def settings(self, talk: Talk) -> None:
        chosen, is_organiser = await talk.read(lambda club: (club.settings, club.is_organiser))
        await talk.turn(_setting_cards.every_setting(chosen, for_organiser=is_organiser))

    @on("house-rules")
    async def adopt(self, talk: Talk) -> None:
        """Only cards that earlier releases posted have this button."""
        await talk.act(house_rules.adopt, recommended.FIRST_SET)

    @on("house-rules-take")
    async def take(self, talk: Talk, key: int) -> None:
        await talk.act(house_rules.adopt, recommended.with_key(key))

    @on("house-rules-no")
    async def decline(self, talk: Talk) -> None:
        await talk.do(house_rules.decline)
        await self.again(talk)

"""An organiser's set-up page: what is wrong in his server, and the settings."""

from collections.abc import Sequence

from bot.campaign.organising import recommended
from bot.campaign.tavern import home
from cogs.cards.message import GOLD, HOME, PRIMARY, Button, Message, embed, within
from cogs.cards.permissions import not_a_member
from cogs.organising import checkup
from cogs.organising.checkup import Health
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_MARKS = {Health.WELL: "✅", Health.NOTE: "⚠️", Health.ILL: "❌"}


def health(talk: Talk, facts: home.SetUp, ills_only: bool = False) -> str:
    """The doctor's lines about this server."""
    if not talk.visit.in_server:
        return "" if ills_only else "A group DM needs no permissions."
    if talk.house.herald.postman.doors.is_stranger(talk.visit):
        return f"❌ {not_a_member(talk.interaction.application_id)}"
    found = checkup.of_server(
        talk.interaction.client, talk.visit.place_id, facts.settings, facts.channels
    )
    shown = (each for each in found if each.health is Health.ILL or not ills_only)
    return within(f"{_MARKS[each.health]} {each.for_discord()}" for each in shown)


def house_rules_field(rules: Sequence[recommended.HouseRule]) -> tuple[str, str]:
    """A line for each of these recommended house rules."""
    return "Recommended house rules", "\n".join(f"- {rule.line}." for rule in rules)


def house_rules_button(rules: Sequence[recommended.HouseRule]) -> Button:
    """It takes just these."""
    step = recommended.step_to_take(rules)
    return Button(step.label, step.action, step.keys)


class SetUp(GoatCog):
    @on("goat-set-up")
    async def set_up(self, talk: Talk) -> None:
        facts = await talk.read(home.set_up)
        lacking = recommended.lacking(facts.settings)
        later = "/organiser void puts a mistake right, and /organiser end-season ends the season."
        fields = [house_rules_field(lacking), ("Later on", later)]
        shown = embed("The bot in this club", health(talk, facts), fields, GOLD)
        pages = [
            Button("Settings", "club-settings"),
            Button("Prices", "club-prices"),
            Button("Lists", "club-lists"),
        ]
        lesser = [house_rules_button(lacking), HOME] if lacking else [HOME]
        league = [
            Button("Draw a round", "round", (), PRIMARY),
            Button("Fixtures", "round-fixtures"),
            Button("Catch-up", "catch-up"),
        ]
        await talk.turn(Message(card=shown, rows=[league, pages, lesser]))

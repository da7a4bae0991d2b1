"""The private offer of a challenge over what happened in a battle."""

from dataclasses import replace

from bot.campaign.postbattle import grudges
from bot.campaign.postbattle.grudges import Grudge
from cogs.cards.message import BLOOD, PRIMARY, Button, Message, embed, plain
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_MOST_SHOWN = 5  # each takes a row of buttons
_TERMS = "In a duel to the yield, nobody is hurt. In one to the end, the loser rolls for injury."


def _line(grudge: Grudge) -> str:
    return (
        f"**{plain(grudge.hero)}** can challenge **{plain(grudge.target)}** of"
        f" {plain(grudge.theirs)}: “{plain(grudge.reason)}”"
    )


def _buttons(grudge: Grudge, label: str) -> list[Button]:
    keys = (grudge.aftermath_id, grudge.hero.id, grudge.target.id)
    return [
        Button(f"{label} to the yield", "grudge-issue", (*keys, True), PRIMARY),
        Button(f"{label} to the end", "grudge-issue", (*keys, False)),
    ]


def with_the_gravest(message: Message, found: list[Grudge]) -> Message:
    """The message that follows Finish, with the first grudge under it."""
    if not found:
        return message
    text = f"{message.text}\n\n⚔️ {_line(found[0])}\n-# {_TERMS}"
    return replace(message, text=text, rows=[_buttons(found[0], "Challenge"), *message.rows])


def _card(found: list[Grudge]) -> Message:
    if not found:
        text = "Nobody can duel over that battle now."
        return Message(text, rows=[[Button("Challenge", "goat-challenge")]])
    shown = found[:_MOST_SHOWN]
    lines = [*map(_line, shown), f"There is no stake. {_TERMS}"]
    if len(found) > len(shown):
        lines.append(f"{len(found) - len(shown)} more can challenge: use /challenge.")
    rows = [_buttons(grudge, f"{grudge.hero} v {grudge.target},"[-60:]) for grudge in shown]
    return Message(card=embed("⚔️ Grudges", "\n\n".join(lines), (), BLOOD), rows=rows)


class Grudges(GoatCog):
    """Nothing is posted until a challenge is issued."""

    @on("grudges")
    async def look(self, talk: Talk, aftermath_id: int) -> None:
        await talk.say(_card(await talk.read(grudges.mine, aftermath_id)))

    @on("grudge-issue")
    async def issue(
        self, talk: Talk, aftermath_id: int, hero_id: int, target_id: int, to_the_yield: bool
    ) -> None:
        await talk.act(grudges.issue, aftermath_id, hero_id, target_id, to_the_yield)

"""An organiser's private preview of a round, and the buttons that change it and post it."""

from bot.campaign.games import rounds
from bot.campaign.games.rounds import Preview
from bot.telling.words import plural
from cogs.cards.forms import Form
from cogs.cards.message import (
    GOLD,
    GOOD,
    HOME,
    PRIMARY,
    Button,
    Message,
    embed,
    on_date,
    plain,
    within,
)
from cogs.games import _picking
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


def card(seen: Preview) -> Message:
    """Who would play whom. If the date was unclear, it asks about that before anything else."""
    row = seen.round
    keys = row.id, row.revision
    if len(seen.dates) > 1:
        buttons = [
            Button(words, "round-date", (*keys, which), PRIMARY)
            for which, words in enumerate(seen.dates.values())
        ]
        return Message("Which date do you mean? Nothing is posted yet.", rows=[buttons])
    left_out = [warband for id, warband in seen.warbands.items() if id not in row.players]
    fields = [
        ("Date", on_date(row.dates[0]) if row.dates else ""),
        ("Scenario", plain(row.scenario)),
        ("Left out", plain(", ".join(warband.name for warband in left_out))),
    ]
    games = within((_game(seen, table) for table in row.tables), 3500)
    shown = embed(f"📅 The draw for round {row.id}", games, fields, GOLD)
    question = "Post this round?"
    if seen.unplayed:
        question = (
            f"⚠️ The last round is not over, with {plural(seen.unplayed, 'game')} still to report."
            " Post another as well?"
        )
    post = [Button("Post", "round-post", keys, GOOD), Button("Draw again", "round-again", keys)]
    if seen.unplayed:
        post.append(Button("Fixtures", "round-fixtures"))
    changes = [
        Button("Leave out", "round-out", keys),
        Button("Swap", "round-swap", keys),
        Button("Table of 3 or 4", "round-table", keys),
        Button("Date and scenario", "round-terms", keys),
        HOME,
    ]
    return Message(question, shown, [post, changes])


def _game(seen: Preview, table: tuple[int, ...]) -> str:
    players = " v ".join(f"**{plain(seen.warbands[id])}**" for id in table)
    if len(table) == 1:
        return f"{players} has the bye (no game)"
    return f"{players} (met before)" if table in seen.repeats else players


def _in_the_draw(seen: Preview) -> dict[int, str]:
    return {id: seen.warbands[id].name for id in seen.round.players}


class RoundPreview(GoatCog):
    """Each button carries the round's number, and the revision that it was drawn at."""

    @on("round")
    async def begin(self, talk: Talk) -> None:
        await talk.turn(card(await talk.do(rounds.prepare)))

    @on("round-show")
    async def show(self, talk: Talk, id: int) -> None:
        await talk.turn(card(await talk.read(rounds.preview, id)))

    @on("round-again")
    async def again(self, talk: Talk, id: int, revision: int) -> None:
        await talk.turn(card(await talk.do(rounds.draw_again, id, revision)))

    @on("round-post")
    async def post(self, talk: Talk, id: int, revision: int) -> None:
        await talk.act(rounds.post, id, revision)

    @on("round-out")
    async def ask_who_is_out(self, talk: Talk, id: int, revision: int) -> None:
        seen = await talk.read(rounds.preview, id, revision)
        everyone = {warband.id: warband.name for warband in seen.warbands.values()}
        out = everyone.keys() - set(seen.round.players)
        hint = "They get no game and no bye. Everyone else plays"
        fields = _picking.warband_fields("Left out", everyone, out, hint)
        await talk.ask(Form("Who is left out?", "round-out-set", (id, revision), fields))

    @on("round-out-set")
    async def leave_out(self, talk: Talk, id: int, revision: int) -> None:
        picked = _picking.warbands_picked(talk.answers)
        await talk.turn(card(await talk.do(rounds.leave_out, id, revision, picked)))

    @on("round-swap")
    async def ask_swap(self, talk: Talk, id: int, revision: int) -> None:
        options = _in_the_draw(await talk.read(rounds.preview, id, revision))
        fields = _picking.warband_fields("Pick two", options, hint="They change places")
        await talk.ask(Form("Swap two warbands", "round-swap-set", (id, revision), fields))

    @on("round-swap-set")
    async def swap(self, talk: Talk, id: int, revision: int) -> None:
        picked = _picking.warbands_picked(talk.answers)
        await talk.turn(card(await talk.do(rounds.swap, id, revision, picked)))

    @on("round-table")
    async def ask_table(self, talk: Talk, id: int, revision: int) -> None:
        options = _in_the_draw(await talk.read(rounds.preview, id, revision))
        hint = "Their old opponents are paired with each other"
        fields = _picking.warband_fields("Pick three or four", options, hint=hint)
        await talk.ask(Form("Who plays at one table?", "round-table-set", (id, revision), fields))

    @on("round-table-set")
    async def seat_together(self, talk: Talk, id: int, revision: int) -> None:
        picked = _picking.warbands_picked(talk.answers)
        await talk.turn(card(await talk.do(rounds.seat_together, id, revision, picked)))

    @on("round-terms")
    async def ask_terms(self, talk: Talk, id: int, revision: int) -> None:
        seen = await talk.read(rounds.preview, id, revision)
        date = next(iter(seen.dates.values()), "")
        fields = _picking.date_and_scenario(date, seen.round.scenario, seen.time_zone)
        await talk.ask(Form("For every game", "round-terms-set", (id, revision), fields))

    @on("round-terms-set")
    async def set_terms(self, talk: Talk, id: int, revision: int) -> None:
        date = talk.answers.text("date")
        scenario = talk.answers.text("scenario")
        await talk.turn(card(await talk.do(rounds.set_for_all, id, revision, date, scenario)))

    @on("round-date")
    async def pick_date(self, talk: Talk, id: int, revision: int, which: int) -> None:
        await talk.turn(card(await talk.do(rounds.pick_date, id, revision, which)))

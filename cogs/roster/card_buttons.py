"""The buttons of the roster card."""

from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.roster import (
    carrying_over,
    edits,
    heroes,
    hiring,
    mends,
    trading,
    warband_view,
    warbands,
    whole,
)
from bot.campaign.roster.warband_view import WarbandView
from bot.rosters.entries import split_items
from bot.rosters.roster import MOST_IN_A_GROUP, MOST_SHARDS
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warrior
from cogs.cards.forms import Box, Form
from cogs.cards.message import Button, Menu, Message, ways_on
from cogs.roster import edit_card, forms
from cogs.roster import warband_card as cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk


def _my_warriors(club: Club) -> list[Warrior]:
    return whole.warriors(club, club.mine().id)


def _things(talk: Talk) -> list[str]:
    return [id for n in range(4) for id in talk.answers.chosen(f"things-{n}")]


def my_last_run(club: Club) -> edits.RunView:
    last = club.books.edits.latest(club.mine().id)
    assert last
    return edits.RunCard().view(club, last.id)


async def show_edit(talk: Talk, post: Post) -> None:
    """From a private card, the roster as it now is; from anywhere else, the edit's own line."""
    clicked = talk.interaction.message
    own_line = post.kind is Kind.EDIT  # else it is told in the summary of an aftermath
    if own_line and not (clicked and clicked.flags.ephemeral):
        await talk.show(post, edit_card.reply)
        return
    run = await (talk.read(edits.RunCard().view, post.ref) if own_line else talk.read(my_last_run))
    card = cards.card(await talk.read(warband_view.warband_named, None))
    rows = [ways_on(run.steps), *card.rows]
    await talk.turn(replace(card, text=edit_card.last_words(run), rows=rows))


class Keeping(GoatCog):
    @on("roster")
    async def roster(self, talk: Talk, warband_id: int) -> None:
        await talk.turn(cards.card(await talk.read(warband_view.warband_for_visitor, warband_id)))

    @on("hire")
    async def ask_hire(self, talk: Talk) -> None:
        await talk.ask(forms.hire(await talk.read(hiring.for_hire)))

    @on("hire-set")
    async def hire(self, talk: Talk) -> None:
        said = talk.answers
        unit, _, group_id = said.text("warrior").partition("group-")
        count = said.number("count", MOST_IN_A_GROUP) or 1
        named = said.text("sword"), count, said.text("name"), said.gold_if_given("price")
        await show_edit(
            talk, await talk.do(hiring.hire, hiring.Hire(unit, int(group_id or 0), *named))
        )

    @on("buy")
    async def ask_buy(self, talk: Talk) -> None:
        await talk.ask(forms.buy(await talk.read(trading.holdings)))

    @on("buy-set")
    async def buy(self, talk: Talk) -> None:
        said = talk.answers
        gear = [*said.chosen("weapons"), *said.chosen("gear"), *split_items(said.text("other"))]
        owner, price = int(said.text("owner") or 0), said.gold_if_given("price")
        await show_edit(talk, await talk.do(trading.buy, owner, gear, price))

    async def _holdings(self, talk: Talk) -> trading.Holdings:
        held = await talk.read(trading.holdings)
        if not held.belongings:
            raise Refusal("Nobody has any gear, and the stash is empty. Buy brings some.")
        return held

    @on("sell")
    async def ask_sell(self, talk: Talk) -> None:
        await talk.ask(forms.sell(await self._holdings(talk)))

    @on("sell-set")
    async def sell(self, talk: Talk) -> None:
        price = talk.answers.gold_if_given("price")
        await show_edit(talk, await talk.do(trading.sell, _things(talk), price))

    @on("move")
    async def ask_move(self, talk: Talk) -> None:
        await talk.ask(forms.move(await self._holdings(talk)))

    @on("move-set")
    async def move(self, talk: Talk) -> None:
        owner = int(talk.answers.text("owner") or 0)
        await show_edit(talk, await talk.do(trading.move, _things(talk), owner))

    @on("dismiss")
    async def ask_dismiss(self, talk: Talk) -> None:
        if not (warriors := await talk.read(_my_warriors)):
            raise Refusal("There is nobody left to dismiss.")
        await talk.ask(forms.dismiss(warriors))

    @on("dismiss-set")
    async def dismiss(self, talk: Talk) -> None:
        warrior_id, count = map(int, talk.answers.text("warrior").split("-"))
        await show_edit(talk, await talk.do(hiring.dismiss, warrior_id, count or None))

    @on("rename")
    async def ask_rename(self, talk: Talk) -> None:
        await talk.ask(forms.rename(await talk.read(_my_warriors)))

    @on("rename-set")
    async def rename(self, talk: Talk) -> None:
        said = talk.answers
        await show_edit(
            talk, await talk.do(hiring.rename, int(said.text("warrior")), said.text("name"))
        )

    @on("undo")
    async def undo(self, talk: Talk, edit_id: int) -> None:
        await show_edit(talk, await talk.do(edits.undo, edit_id))

    @on("mend")
    async def mend(self, talk: Talk, mend_id: int) -> None:
        await show_edit(talk, await talk.do(mends.take, mend_id))

    @on("roster-more")
    async def more(self, talk: Talk) -> None:
        view = await talk.read(warband_view.warband_named, None)
        await talk.turn(_corrections(view))

    @on("roster-edit")
    async def ask_line(self, talk: Talk) -> None:
        warrior = await talk.read(whole.my_warrior, int(talk.picked[0]))
        await talk.ask(line_form(warrior))

    @on("treasure")
    async def ask_treasure(self, talk: Talk) -> None:
        await talk.ask(forms.treasure(await talk.read(Club.mine)))

    @on("treasure-set")
    async def treasure(self, talk: Talk) -> None:
        shards, stash = talk.answers.number("shards", MOST_SHARDS), talk.answers.text("stash")
        await show_edit(talk, await talk.do(trading.restate_treasure, shards, stash))

    @on("home")
    async def home(self, talk: Talk, here: bool) -> None:
        await talk.do(warbands.set_home, here)
        await talk.turn(cards.card(await talk.read(warband_view.warband_named, None)))

    @on("sheet")
    async def sheet(self, talk: Talk, warband_id: int) -> None:
        roster = await talk.read(lambda club: whole.roster_of(club, club.warband(warband_id)))
        await talk.think()
        await talk.say(Message(files=await self.house.painter.sheet(roster)))

    @on("carry-over")
    async def carry_over(self, talk: Talk) -> None:
        talk.visit = replace(talk.visit, campaign_id=None)  # the button is the ended season's
        await talk.act(carrying_over.carry_over)


def line_form(warrior: Warrior) -> Form:
    box = Box("line", "The hero line", heroes.line_of(warrior), "No gold moves", long=True)
    return Form(f"Edit {warrior}", "hero-edit", (warrior.id, heroes.stamp(warrior)), [box])


def _corrections(view: WarbandView) -> Message:
    """What is needed less often."""
    here = view.warband.lives_here
    text = (
        "Your roster lives **here**, so there is nothing to copy anywhere."
        if here
        else "Your roster lives **in a file**: /todo lists what to copy to it."
    )
    everyone = forms.named(filter(whole.on_roster, (*view.heroes, *view.groups)))
    menu = [Menu("Correct a warrior", "roster-edit", (), everyone)] if everyone else []
    row = [
        Button("Correct the treasure", "treasure"),
        Button("Keep it in a file" if here else "Keep it here", "home", (not here,)),
        Button("Back", "roster", (view.warband.id,)),
    ]
    return Message(text, rows=[menu, row])

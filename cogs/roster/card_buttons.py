"""The buttons of the roster card."""

from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.roster import (
    carrying_over,
    edits,
    heroes,
    hiring,
    mends,
    shopping,
    trading,
    warband_view,
    warbands,
    whole,
)
from bot.campaign.roster.warband_view import WarbandView
from bot.rosters.entries import split_items
from bot.rosters.roster import MOST_IN_A_GROUP, MOST_SHARDS
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from cogs.cards import long_lists
from cogs.cards.forms import Box, Form
from cogs.cards.message import Button, Message, ways_on
from cogs.roster import edit_card, forms, shop_card
from cogs.roster import warband_card as cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk

_MOST_MENUS = 4  # of a message's five rows


def _my_warriors(club: Club) -> list[Warrior]:
    return whole.warriors(club, club.mine().id)


def _one_pick(talk: Talk, id: str) -> str:
    picked = long_lists.picks(talk.answers, id)
    if len(picked) != 1:
        raise Refusal("Choose exactly one, from just one of the lists. Nothing was changed.")
    return picked[0]


async def _ask_about_gear(talk: Talk, for_sale: bool, portion: int | None = None) -> None:
    """Open the form to sell or move. If it cannot hold all the gear, first ask which portion."""
    held = await talk.read(trading.for_sale if for_sale else trading.holdings)
    portions = forms.portions(held, for_sale)
    if not portions:
        raise Refusal("Nobody has any gear, and the stash is empty.", steps=[Step("Buy", "buy")])
    if len(portions) == 1 or portion is not None:
        some = portions[min(portion or 0, len(portions) - 1)]
        await talk.ask(forms.sell(some) if for_sale else forms.move(some))
        return
    options = {
        str(number): f"From {forms.words_for(some.belongings[0])}"
        for number, some in enumerate(portions)
    }
    rows = long_lists.menus("Where to begin", "gear-from", options, keys=(for_sale,))
    await talk.turn(Message("There is too much gear for one form. Choose a part of it.", rows=rows))


def my_last_run(club: Club) -> edits.RunView:
    """The run of edits that the visitor has just added to."""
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
    shown = {(each.action, each.keys) for row in card.rows for each in row}
    steps = [step for step in run.steps if (step.action, step.keys) not in shown]
    rows = [ways_on(steps), *card.rows]
    await talk.turn(replace(card, text=edit_card.last_words(run), rows=rows))


class Keeping(GoatCog):
    """Most buttons open a form, and its answer comes to the action that ends in `-set`."""

    @on("roster")
    async def roster(self, talk: Talk, warband_id: int) -> None:
        await talk.turn(cards.card(await talk.read(warband_view.warband_for_visitor, warband_id)))

    @on("hire")
    async def ask_hire(self, talk: Talk) -> None:
        await talk.ask(forms.hire(await talk.read(hiring.for_hire)))

    @on("hire-set")
    async def hire(self, talk: Talk) -> None:
        said = talk.answers
        warrior = said.text("warrior")
        if long_lists.MORE in (warrior, said.text("sword")):
            await self._show_all_for_hire(talk, swords=warrior != long_lists.MORE)
            return
        unit, _, group_id = warrior.partition(forms.GROUP)
        wish = hiring.Hire(
            unit=unit,
            group_id=int(group_id or 0),
            hired_sword=said.text("sword"),
            count=said.number("count", MOST_IN_A_GROUP) or 1,
            name=said.text("name"),
            price=said.gold_if_given("price"),
        )
        await show_edit(talk, await talk.do(hiring.hire, wish))

    async def _show_all_for_hire(self, talk: Talk, swords: bool) -> None:
        offer = await talk.read(hiring.for_hire)
        options = forms.swords_for_hire(offer) if swords else forms.warriors_for_hire(offer)
        in_order = dict(sorted(options.items(), key=lambda option: option[1]))
        menus = long_lists.menus("Choose one", "hire-picked", in_order)
        rows = [*menus[:_MOST_MENUS], [Button("Roster", "my-roster")]]
        await talk.turn(Message(f"Whom will you hire? You have **{offer.gold} gc**.", rows=rows))

    @on("hire-picked")
    async def ask_hire_picked(self, talk: Talk, menu: int) -> None:
        await talk.ask(forms.hire(await talk.read(hiring.for_hire), talk.picked[0]))

    @on("buy")
    async def ask_buy(self, talk: Talk) -> None:
        await talk.turn(shop_card.card(await talk.read(shopping.look)))

    @on("buy-set")
    async def buy(self, talk: Talk) -> None:
        """The form of an earlier release, which had the same gear for everyone."""
        said = talk.answers
        gear = [*said.chosen("weapons"), *said.chosen("gear"), *split_items(said.text("other"))]
        owner_id = int(said.text("owner") or 0)
        price = said.gold_if_given("price")
        await show_edit(talk, await talk.do(trading.buy, owner_id, gear, price))

    @on("gear-from")
    async def ask_portion(self, talk: Talk, for_sale: bool, menu: int) -> None:
        await _ask_about_gear(talk, for_sale, int(talk.picked[0]))

    @on("sell")
    async def ask_sell(self, talk: Talk) -> None:
        await _ask_about_gear(talk, for_sale=True)

    @on("sell-set")
    async def sell(self, talk: Talk) -> None:
        price = talk.answers.gold_if_given("price")
        things = long_lists.picks(talk.answers, "things")
        await show_edit(talk, await talk.do(trading.sell, things, price))

    @on("move")
    async def ask_move(self, talk: Talk) -> None:
        await _ask_about_gear(talk, for_sale=False)

    @on("move-set")
    async def move(self, talk: Talk) -> None:
        owner_id = int(_one_pick(talk, "owner"))
        things = long_lists.picks(talk.answers, "things")
        await show_edit(talk, await talk.do(trading.move, things, owner_id))

    @on("dismiss")
    async def ask_dismiss(self, talk: Talk) -> None:
        if not (warriors := await talk.read(_my_warriors)):
            raise Refusal("There is nobody left to dismiss.")
        await talk.ask(forms.dismiss(warriors))

    @on("dismiss-set")
    async def dismiss(self, talk: Talk) -> None:
        warrior_id, count = map(int, _one_pick(talk, "warrior").split("-"))
        await show_edit(talk, await talk.do(hiring.dismiss, warrior_id, count or None))

    @on("rename")
    async def ask_rename(self, talk: Talk) -> None:
        await talk.ask(forms.rename(await talk.read(_my_warriors)))

    @on("rename-set")
    async def rename(self, talk: Talk) -> None:
        warrior_id = int(_one_pick(talk, "warrior"))
        await show_edit(talk, await talk.do(hiring.rename, warrior_id, talk.answers.text("name")))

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

    @on("roster-line")
    async def ask_line_from(self, talk: Talk, menu: int) -> None:
        await self.ask_line(talk)

    @on("treasure")
    async def ask_treasure(self, talk: Talk) -> None:
        await talk.ask(forms.treasure(await talk.read(Club.mine)))

    @on("treasure-edit")
    async def edit_treasure(self, talk: Talk, stamp: str, with_stash: bool) -> None:
        shards = talk.answers.number("shards", MOST_SHARDS)
        stash = talk.answers.text("stash") if with_stash else None
        await show_edit(talk, await talk.do(trading.restate_treasure, shards, stash, stamp))

    @on("treasure-set")
    async def treasure(self, talk: Talk) -> None:
        """The form of an earlier release, which did not say what it had shown."""
        shards = talk.answers.number("shards", MOST_SHARDS)
        stash = talk.answers.text("stash")
        await show_edit(talk, await talk.do(trading.restate_treasure, shards, stash))

    @on("home")
    async def home(self, talk: Talk, here: bool) -> None:
        await talk.do(warbands.set_home, here)
        await talk.turn(cards.card(await talk.read(warband_view.warband_named, None)))

    @on("sheet")
    async def sheet(self, talk: Talk, warband_id: int) -> None:
        roster = await talk.read(lambda club: whole.roster_of(club, club.warband(warband_id)))
        catalogue = await talk.read(lambda club: club.catalogue)
        await talk.think()
        await talk.say(Message(files=await self.house.painter.sheet(roster, catalogue)))

    @on("carry-over")
    async def carry_over(self, talk: Talk) -> None:
        talk.visit = replace(talk.visit, campaign_id=None)  # the button is the ended season's
        await talk.act(carrying_over.carry_over)


def line_form(warrior: Warrior) -> Form:
    """His whole hero line, to correct by hand."""
    box = Box(
        "line",
        "The hero line",
        heroes.line_of(warrior),
        "This does not change your gold",
        long=True,
    )
    return Form(f"Edit {warrior}", "hero-edit", (warrior.id, heroes.stamp(warrior)), [box])


def _corrections(view: WarbandView) -> Message:
    """What is needed less often."""
    here = view.warband.lives_here
    text = (
        "Your roster is kept **here in the bot**, so there is nothing to copy anywhere."
        if here
        else "Your roster is kept **in a file**: /todo lists what to copy to it."
    )
    everyone = forms.named(filter(whole.on_roster, (*view.heroes, *view.groups)))
    row = [
        Button("Correct the treasure", "treasure"),
        Button("Keep it in a file" if here else "Keep it here", "home", (not here,)),
        Button("Roster", "roster", (view.warband.id,)),
    ]
    return Message(
        text, rows=[*long_lists.menus("Correct a warrior", "roster-line", everyone), row]
    )

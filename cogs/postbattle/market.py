"""Shopping after a battle: common gear in three taps, rare items and veterans by the dice."""

from bot.campaign.club import Refusal
from bot.campaign.postbattle import market
from bot.campaign.roster import trading, warband_view
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import GOLD, HOME, PRIMARY, Button, Menu, Message, embed, plain, within
from cogs.roster import edit_card, warband_card
from cogs.roster.card_buttons import my_last_run, show_edit
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.names import stem
from rules.roster.market import COMMON_GEAR, COMMON_WEAPONS, RARE, Ware

_A_LIST = 25
_DICE = Box("dice", "Dice from the table", hint="2D6. Empty has the judge throw", required=False)


def _key(ware: Ware) -> str:
    return "".join(filter(str.isalpha, stem(ware.name)))[:15]


def _ware(key: str) -> Ware:
    for ware in (*COMMON_WEAPONS, *COMMON_GEAR):
        if _key(ware) == key:
            return ware
    raise Refusal("That is not on the list. Buy, on /warband show, takes anything.")


def counter(news: str, held: trading.Holdings) -> Message:
    shelves = {"Buy a weapon": COMMON_WEAPONS, "Buy armour or gear": COMMON_GEAR}
    menus = [
        [Menu(prompt, "shop", (n,), {_key(w): f"{w.name} · {w.price} gc" for w in wares})]
        for n, (prompt, wares) in enumerate(shelves.items())
    ]
    row = [Button("Hire", "hire"), Button("Market", "market"), Button("Roster", "my-roster")]
    text = f"{news} You have **{held.gold} gc**. Shopping can wait until your next battle."
    return Message(text, rows=[*menus, [*row, HOME]])


def _stalls(view: market.Market) -> Message:
    rarity = {ware.name: ware.rarity for ware in RARE}
    lines, offers = [f"You have **{view.gold} gc**."], []
    for hero, search, on_offer in view.searches:
        how = (
            "not found" if search.price is None else f"{search.price} gc" if on_offer else "bought"
        )
        roll = f"{search.total}, needing {rarity[search.ware]}"
        lines.append(f"{plain(hero)} · {search.ware} ({roll}): **{how}**")
        if on_offer:
            buy = Button(
                f"Buy {search.ware} · {search.price} gc", "market-buy", (hero.id,), PRIMARY
            )
            offers.append([buy, *[Button("Haggle", "market-haggle", (hero.id,))] * view.may_haggle])
    if view.veterans is not None:
        lines.append(f"Recruits for your old groups may bring **{view.veterans} XP** between them.")
    row = [Button("Seek a rare item", "market-seek", (), PRIMARY)] * bool(view.seekers)
    row += [Button("Veterans", "market-veterans")] * (view.veterans is None)
    rows = [*offers[-4:], [*row, Button("Roster", "my-roster"), HOME]]
    return Message(card=embed("The market", within(lines, 2000), (), GOLD), rows=rows)


def _seek_form(view: market.Market) -> Form:
    seekers = {member.key: str(member) for member in view.seekers}
    wares = sorted(RARE, key=lambda ware: ware.name)
    fields: list[Box | Choice] = [Choice("hero", "Who looks", seekers, list(seekers)[:1])]
    for n in range(0, len(wares), _A_LIST):
        some = wares[n : n + _A_LIST]
        options = {
            w.name: f"{w.name} · rare {w.rarity} · {w.price}{'+' * bool(w.dice)} gc" for w in some
        }
        label = f"For what: {some[0].name} to {some[-1].name}"
        fields.append(Choice(f"ware-{n}", label, options, optional=True))
    return Form("Seek a rare item", "market-seek-set", (), [*fields, _DICE])


def _typed(talk: Talk) -> tuple[int, ...]:
    """2D6, and after them any dice of a price."""
    count = sum(map(str.isdigit, talk.answers.text("dice")))
    return talk.answers.dice("dice", max(2, count)) if talk.answers.text("dice") else ()


class Market(GoatCog):
    @on("my-roster")
    async def roster(self, talk: Talk) -> None:
        await talk.turn(warband_card.card(await talk.read(warband_view.warband_named, None)))

    @on("shop")
    async def for_whom(self, talk: Talk, shelf: int) -> None:
        ware, held = _ware(talk.picked[0]), await talk.read(trading.holdings)
        owners = {"0": "The stash"} | {str(owner.id): str(owner) for owner in held.owners}
        buttons = [Button(name, "shop-for", (_key(ware), id)) for id, name in owners.items()][:20]
        rows = [buttons[n : n + 4] for n in range(0, len(buttons), 4)]
        rows[-1].append(Button("Back", "shop-back"))
        await talk.turn(Message(f"**{ware.name}**, {ware.price} gc each. For whom?", rows=rows))

    @on("shop-back")
    async def buy_nothing(self, talk: Talk) -> None:
        await talk.turn(counter("Nothing was bought.", await talk.read(trading.holdings)))

    @on("shop-for")
    async def buy_common(self, talk: Talk, ware: str, owner_id: int) -> None:
        await talk.do(trading.buy, owner_id, [_ware(ware).name])
        news = edit_card.last_words(await talk.read(my_last_run))
        await talk.turn(counter(news, await talk.read(trading.holdings)))

    @on("market")
    async def look(self, talk: Talk) -> None:
        await talk.turn(_stalls(await talk.read(market.look)))

    @on("market-seek")
    async def ask_seek(self, talk: Talk) -> None:
        view = await talk.read(market.look)
        await (talk.ask(_seek_form(view)) if view.seekers else talk.turn(_stalls(view)))

    @on("market-seek-set")
    async def seek(self, talk: Talk) -> None:
        said = talk.answers
        wanted = [name for n in range(0, len(RARE), _A_LIST) for name in said.chosen(f"ware-{n}")]
        if len(wanted) != 1:
            raise Refusal("Choose one item to look for. Nothing was thrown.")
        hero_id = int(said.text("hero"))
        await talk.turn(_stalls(await talk.do(market.seek, hero_id, wanted[0], _typed(talk))))

    @on("market-veterans")
    async def ask_veterans(self, talk: Talk) -> None:
        await talk.ask(Form("Veterans", "market-veterans-set", (), [_DICE]))

    @on("market-veterans-set")
    async def veterans(self, talk: Talk) -> None:
        await talk.turn(_stalls(await talk.do(market.roll_veterans, _typed(talk))))

    @on("market-haggle")
    async def ask_haggle(self, talk: Talk, hero_id: int) -> None:
        await talk.ask(Form("Haggle", "market-haggle-set", (hero_id,), [_DICE]))

    @on("market-haggle-set")
    async def haggle(self, talk: Talk, hero_id: int) -> None:
        await talk.turn(_stalls(await talk.do(market.haggle, hero_id, _typed(talk))))

    @on("market-buy")
    async def buy_rare(self, talk: Talk, hero_id: int) -> None:
        await show_edit(talk, await talk.do(market.buy, hero_id))

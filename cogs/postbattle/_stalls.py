"""The market's private card, and its forms for rare items and haggling."""

from itertools import chain
from math import ceil

from bot.campaign.club import Refusal
from bot.campaign.postbattle import market
from bot.campaign.postbattle._wares import Wares
from cogs.cards.forms import Answers, Box, Choice, Form
from cogs.cards.long_lists import A_MENU
from cogs.cards.message import GOLD, HOME, PRIMARY, Button, Message, embed, plain, within
from rules.roster.market import Ware

DICE = Box(
    "dice", "Dice from the table", hint="2D6. Leave empty and the judge rolls", required=False
)

_ROWS_OF_OFFERS = 4  # a message's fifth row is for the other buttons
_IN_A_ROW = 5
# The ids of a form's two lists, which forms that are already open also send.
_ARMS = "ware-0"
_GEAR = "ware-25"
_TYPED = "typed"


def card(view: market.Market) -> Message:
    """What each hero found, with a button to buy it."""
    lines = [f"You have **{view.gold} gc**."]
    offers = []
    for hero, search, on_offer in view.searches:
        if search.price is None:
            outcome = "not found"
        elif on_offer:
            outcome = f"{search.price} gc"
            offers.append([_buy(hero.id, search.ware, search.price)])
            if view.may_haggle:
                offers[-1].append(Button("Haggle", "market-haggle", (hero.id,)))
        else:
            outcome = "bought"
        roll = f"rolled {search.total}, needed {search.rarity}"
        lines.append(f"{plain(hero)} · {plain(search.ware)} ({roll}): **{outcome}**")
    if view.bargain and view.bargain.price:
        lines.append(f"{plain(view.bargain.ware)}, after haggling: **{view.bargain.price} gc**")
        offers.append([_buy(market.NOBODY, view.bargain.ware, view.bargain.price)])
    if view.veterans is not None:
        lines.append(
            f"Veterans: recruits who join your groups may have **{view.veterans} XP** in all."
        )

    buttons = []
    if view.seekers:
        buttons.append(Button("Look for a rare item", "market-seek", style=PRIMARY))
    if view.may_haggle:
        buttons.append(Button("Haggle for a common item", "market-haggle", (market.NOBODY,)))
    if view.veterans is None:
        buttons.append(Button("Roll for veterans", "market-veterans"))
    buttons += [Button("Roster", "my-roster"), HOME]
    fields = [("📜 Rules that you must apply yourself", within(map(plain, view.reminders)))]
    shown = embed("The market", within(lines, 2000), fields, GOLD)
    return Message(card=shown, rows=[*_in_rows(offers), buttons])


def _in_rows(offers: list[list[Button]]) -> list[list[Button]]:
    """Each offer is its Buy and any Haggle. They share rows as they must, and then lose Haggle."""
    if not offers:
        return []
    to_a_row = min(ceil(len(offers) / _ROWS_OF_OFFERS), _IN_A_ROW)
    if to_a_row * max(map(len, offers)) > _IN_A_ROW:
        offers = [offer[:1] for offer in offers]
    firsts = range(0, len(offers), to_a_row)[:_ROWS_OF_OFFERS]
    return [list(chain(*offers[first : first + to_a_row])) for first in firsts]


def _buy(hero_id: int, ware: str, price: int) -> Button:
    return Button(f"Buy {ware} · {price} gc", "market-buy", (hero_id,), PRIMARY)


def seek_form(view: market.Market, wares: Wares) -> Form:
    """Who looks, for what, and with whose dice."""
    seekers = {member.key: str(member) for member in view.seekers}
    who = Choice("hero", "Who looks", seekers, chosen=list(seekers)[:1])
    what = _one_item(wares.rare_arms, wares.rare_gear, wares)
    return Form("Look for a rare item", "market-seek-set", (), [who, *what, DICE])


def haggle_form(wares: Wares) -> Form:
    """For a common item. A rare find has a button of its own."""
    what = _one_item(wares.common_arms, wares.common_gear, wares)
    return Form("Haggle for one item", "market-haggle-set", (market.NOBODY,), [*what, DICE])


def _one_item(arms: list[Ware], gear: list[Ware], wares: Wares) -> list[Box | Choice]:
    return [
        Choice(_ARMS, "A weapon or armour", _priced(arms), optional=True, notes=wares.texts),
        Choice(_GEAR, "Or other gear", _priced(gear), optional=True, notes=wares.texts),
        Box(
            _TYPED,
            "Or type any other item",
            hint="The two menus have only the usual items",
            required=False,
        ),
    ]


def _priced(wares: list[Ware]) -> dict[str, str]:
    labels = {}
    for ware in sorted(wares[:A_MENU], key=lambda ware: ware.name):
        parts = [ware.name]
        if ware.rarity:
            parts.append(f"rare {ware.rarity}")
        parts.append(f"from {ware.price} gc" if ware.dice else f"{ware.price} gc")
        labels[ware.name] = " · ".join(parts)
    return labels


def item_chosen(answers: Answers) -> str:
    """The one item that he picked or typed in either form."""
    wanted = [text for id in (_ARMS, _GEAR, _TYPED) if (text := answers.text(id))]
    if len(wanted) != 1:
        raise Refusal("Choose one item, or type one. No dice were rolled.")
    return wanted[0]


def dice_typed(answers: Answers) -> tuple[int, ...]:
    """2D6, and after them any dice of a price. Empty if he left them to the judge."""
    typed = answers.text("dice")
    if not typed:
        return ()
    return answers.dice("dice", max(2, sum(map(str.isdigit, typed))))

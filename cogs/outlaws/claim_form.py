"""The form in which a hunter claims a bounty."""

from bot.store.roster import Warband, Warrior
from bot.telling.duel_words import STATUS_WORDS
from cogs.cards import long_lists
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import PRIMARY, Button, Message, clip

_Quarry = list[tuple[Warband, list[Warrior]]]
_BUTTONS_A_ROW = 5


def victim_lists(quarry: _Quarry) -> list[dict[str, str]]:
    """Whom the form offers, in as many lists as it takes. A value is `warband id-warrior id`."""
    victims = [each for warband, warriors in quarry for each in _victims_of(warband, warriors)]
    return long_lists.parts(dict(victims))


def _victims_of(warband: Warband, warriors: list[Warrior]) -> list[tuple[str, str]]:
    listed = []
    for warrior in sorted(warriors, key=lambda each: (each.status.gone, not each.is_group)):
        who = f"One of {warrior}" if warrior.is_group else str(warrior)
        since = f", who {STATUS_WORDS[warrior.status]}" if warrior.status.gone else ""
        listed.append((f"{warband.id}-{warrior.id}", f"{who} ({warband}){since}"))
    unlisted = (f"{warband.id}-0", f"A henchman of {warband}, named below")
    if any(warrior.is_group for warrior in warriors):
        return [*listed, unlisted]
    return [unlisted, *listed]  # its henchmen are not on its roster, so this is the likely one


def which_list(battle_id: int, quarry: _Quarry) -> Message:
    """Where the victims do not fit one list, a button for each list opens the form with it."""
    lists = victim_lists(quarry)
    buttons = []
    for number, victims in enumerate(lists):
        names = list(victims.values())
        label = f"{clip(names[0], 36)} … {clip(names[-1], 36)}"
        buttons.append(Button(label, "claim-from", (battle_id, number), PRIMARY))
    starts = range(0, len(buttons), _BUTTONS_A_ROW)
    rows = [buttons[start : start + _BUTTONS_A_ROW] for start in starts]
    return Message(
        "There are too many outlaws for one list. Pick the list to claim from.", rows=rows
    )


def claim_form(battle_id: int, quarry: _Quarry, list_number: int = 0) -> Form:
    """The form, with one of `victim_lists`: the last, if there are fewer than that now."""
    lists = victim_lists(quarry)
    victims = lists[min(list_number, len(lists) - 1)]
    first = next(iter(victims))
    suggested = [first] if first.endswith("-0") else []
    fields: list[Box | Choice] = [
        Choice("victim", "Who", victims, chosen=suggested),
        Box(
            "henchman",
            "A henchman not listed above",
            hint="If you also picked a hero above, this makes a second claim",
            required=False,
        ),
        Box(
            "cost",
            "Total cost",
            hint="Hire fee plus gear (the henchman's, if you name one). Empty: the known price",
            required=False,
        ),
        Choice(
            "fate",
            "What happened",
            {"killed": "Killed", "captured": "Captured, and handed in"},
            ["killed"],
        ),
    ]
    return Form("Claim a bounty", "claim-set", (battle_id,), fields)

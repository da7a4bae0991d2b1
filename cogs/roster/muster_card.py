"""The muster: one private message of menus, which shows the warband and its gold as they change."""

from bot.campaign.importing.previews import Preview
from bot.campaign.roster import muster_gear, shop
from bot.campaign.roster.muster_choices import Choices, models_of
from bot.rosters.roster import Roster
from bot.store.importing import Muster
from bot.telling.words import counted, plural
from cogs.cards import long_lists
from cogs.cards.forms import Box, Form
from cogs.cards.message import GOLD, GOOD, Button, Menu, Message, embed, plain, within
from rules.hero import Hero
from rules.lists import Step
from rules.roster._reminders import reminders
from rules.roster.first_spells import dice_wanted, spells_of
from rules.roster.henchmen import everyone
from rules.roster.numbers import size

HIRE = "hire:"
REMOVE = "remove:"
"""How the values begin, in the menu of recruits, that are not a new group's."""
_WARNINGS_SHOWN = 4


def _choices(seen: Preview) -> Choices:
    kind = seen.catalogue.list_named(seen.roster.type or "")
    assert kind
    return Choices(kind, seen.catalogue)


def _armable(roster: Roster) -> list[Hero]:
    return [model for model in models_of(roster) if not model.hired_sword]


def _being_armed(seen: Preview) -> Hero:
    at = seen.draft.muster or Muster()
    return min(_armable(seen.roster), key=lambda model: model.name != at.arming)


def card(seen: Preview, page: int = 0) -> Message:
    """`page` is that of the menu of henchmen and hired swords."""
    choices = _choices(seen)
    armed = _being_armed(seen)
    id = seen.draft.id
    menus = [
        _heroes_menu(seen, choices),
        _recruits_menu(seen, choices, page),
        _arming_menu(seen, armed),
        _gear_menu(seen, choices, armed),
    ]
    buttons = [
        Button("Save", "import-save", (id, seen.basis, True), GOOD),
        Button("Type gear", "muster-type", (id, muster_gear.key_of(armed))),
        Button("Names", "muster-names", (id,)),
        Button("Paste", "muster-paste", (id,)),
        Button("Cancel", "import-cancel", (id,)),
    ]
    title = f"📋 {plain(seen.roster.name)}"
    shown = embed(title, within(_lines(seen, choices), 4000), colour=GOLD, footer=choices.kind.name)
    rows = [[menu] for menu in menus if menu.options]
    text = "Pick warriors and gear, then **Save**."
    if seen.overtaken:
        text = "Something has changed, so nothing is saved yet. Check the gold, then **Save**."
    return Message(text, shown, [*rows, buttons])


def _lines(seen: Preview, choices: Choices) -> list[str]:
    roster = seen.roster
    gold = roster.gold or 0
    purse = f"**{gold} gc left** of" if gold >= 0 else f"**{-gold} gc over** your"
    warriors = plural(size(roster.heroes, roster.henchmen), "warrior")
    starting_gold = seen.catalogue.starting_gold(choices.kind.name)
    lines = [f"{purse} {starting_gold} · {warriors} · rating {seen.rating}"]
    for model, count, henchman in everyone(roster.heroes, roster.henchmen):
        lines.append(_line(seen, choices, model, count if henchman else None))
    if gold < 0:
        lines.append(f"⚠️ If you save now, the warband begins {-gold} gc in debt.")
    warnings = seen.included.warnings
    lines += [f"⚠️ {plain(warning)}" for warning in warnings[:_WARNINGS_SHOWN]]
    if len(warnings) > _WARNINGS_SHOWN:
        lines.append(f"⚠️ …and {len(warnings) - _WARNINGS_SHOWN} more")
    whole = (roster.heroes, roster.henchmen, choices.kind.name)
    rules = reminders(Step.MUSTER, *whole, seen.catalogue)
    return [*lines, *(f"📜 {plain(rule)}" for rule in rules)]


def _line(seen: Preview, choices: Choices, model: Hero, count: int | None) -> str:
    """`count` is a group's."""
    prices = (seen.draft.muster or Muster()).prices
    cost = (count or 1) * choices.cost_of(model, count is not None, prices)
    what = model.unit
    his_class = seen.catalogue.class_named(model.unit, choices.kind.name)
    if count and his_class:
        what = his_class.counted(count)
    parts = [f"**{plain(model.name)}**", plain(what), f"{cost} gc"]
    if model.name == model.unit:
        parts[:2] = [f"**{plain(what)}**"]
    spells = spells_of(model, choices.kind.name, seen.catalogue)
    if entries := counted([*choices.bought(model), *spells]):
        parts.append(f"*{plain(', '.join(entries))}*")
    return " · ".join(parts)


def _heroes_menu(seen: Preview, choices: Choices) -> Menu:
    """The hired swords that it has are here too, so that they can be unticked."""
    fee_of = seen.catalogue.fee_of
    hired = {
        hero.unit: f"Hired: {hero.unit} · {hero.cost} gc"
        for hero in seen.roster.heroes
        if hero.hired_sword
    }
    places = choices.places()
    fitting = choices.by_copy()[: long_lists.A_MENU - len(hired)]
    options = {}
    for place, each in places.items():
        if place not in fitting:
            continue
        number = int(place.partition("-")[2]) + 1
        name = each.name if each.most == 1 else f"{each.name} {number}"
        options[place] = f"{name} · {fee_of(each)} gc"
    options |= hired
    chosen = [*choices.filled(seen.roster), *hired]
    # A menu for one pick could not be emptied.
    return Menu("Heroes", "muster-heroes", (seen.draft.id,), options, chosen, long_lists.A_MENU)


def _recruits_menu(seen: Preview, choices: Choices, page: int) -> Menu:
    fee_of = seen.catalogue.fee_of
    henchmen = {
        f"{number}-{count}": f"{each.counted(count)} · {count * fee_of(each)} gc"
        for number, each, count in choices.groups()
    }
    for group in seen.roster.henchmen:
        henchmen[f"{REMOVE}{group.model.name}"] = f"Remove {group.model.name}"
    swords = {
        f"{HIRE}{each.name}": f"{each.name} · {fee_of(each)} gc" for each in choices.hirelings()
    }
    pages = [("Add henchmen", part) for part in long_lists.parts(henchmen, long_lists.A_MENU - 1)]
    pages += [
        ("Add a hired sword", part) for part in long_lists.parts(swords, long_lists.A_MENU - 1)
    ]
    if not pages:
        return Menu("", "muster-add", (), {})
    prompt, options = pages[page % len(pages)]
    if len(pages) > 1:
        next_prompt, _ = pages[(page + 1) % len(pages)]
        options[long_lists.MORE] = "More…" if next_prompt == prompt else f"{next_prompt}…"
    return Menu(prompt, "muster-add", (seen.draft.id, page), options)


def _arming_menu(seen: Preview, armed: Hero) -> Menu:
    options = {}
    for model in _armable(seen.roster):
        who = model.name if model.name == model.unit else f"{model.name} ({model.unit})"
        options[f"-{model.name}"] = f"Arming: {who}"
    return Menu(
        "Choose who gets gear", "muster-arming", (seen.draft.id,), options, [f"-{armed.name}"]
    )


def _gear_menu(seen: Preview, choices: Choices, armed: Hero) -> Menu:
    shelf = (seen.draft.muster or Muster()).shelf
    offers = choices.offers(armed)
    shown = choices.shelf(armed, shelf)
    came_with = armed.losing(choices.bought(armed)).items
    options = {}
    for offer in shown:
        name = f"{offer.name} (a second)" if offer.name in came_with else offer.name
        options[shop.key_of(offer)] = f"{name} · {offer.price} gc"
    if len(shown) < len(offers):
        options[long_lists.MORE] = "More gear…"
    return Menu(
        f"Gear for {armed.name}",
        "muster-arm",
        (seen.draft.id, muster_gear.key_of(armed), shelf),
        options,
        chosen=[shop.key_of(offer) for offer in choices.taken(armed, offers)],
        most=long_lists.A_MENU,
        notes={shop.key_of(offer): offer.text for offer in shown},
    )


def gear_form(seen: Preview, key: str) -> Form:
    """All that one warrior buys, to change as text, and the table's dice if he is a caster."""
    choices = _choices(seen)
    prices = (seen.draft.muster or Muster()).prices
    models = _armable(seen.roster)
    model = min(models, key=lambda model: muster_gear.key_of(model) != key)
    lines = [
        f"{text}: {prices[text]}" if text in prices else text for text in choices.bought(model)
    ]
    hint = "One item on each line. For your own price, write it like this: Elf bow: 40"
    fields = [Box("gear", "Gear", "\n".join(lines), hint, required=False, long=True)]
    if wanted := dice_wanted(model, choices.kind.name, seen.catalogue):
        hint = f"{wanted}D6 from the table. Leave empty to keep the judge's roll"
        fields.append(Box("dice", "Your own dice for spells", hint=hint, required=False))
    keys = (seen.draft.id, muster_gear.key_of(model), wanted)
    return Form(f"Gear for {model.name}", "muster-typed", keys, fields)


def names_form(seen: Preview) -> Form:
    """Everybody's name, to change as text."""
    names = "\n".join(f"{each.name} ({each.unit})" for each in models_of(seen.roster))
    box = Box("names", "One name on each line", names, "Keep them in this order", long=True)
    return Form("Name them", "muster-named", (seen.draft.id,), [box])

"""Arming the warriors of a muster: from each one's own list, or with whatever is typed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.campaign import limits
from bot.campaign.changes import without
from bot.campaign.club import Club, Refusal
from bot.campaign.importing.previews import Preview
from bot.campaign.roster import _names, shop, spells
from bot.campaign.roster._muster_draft import MusterDraft
from bot.campaign.roster.muster_choices import models_of
from bot.rosters.entries import fact, split_items
from bot.rosters.roster import checked_hero
from bot.store.records import Step
from bot.telling.record import fingerprint
from rules.hero import Hero
from rules.lists import Mutation, class_of, goods_of
from rules.roster.first_spells import is_spell, spells_of
from rules.roster.magic import lore_of
from rules.roster.recruits import recruit_of, with_gear

_PRICED = re.compile(
    r"(?i)(?P<gear>.*?\S)\s*(?:[:=]\s*(?=\d)|\s(?=\d+ ?gc))(?P<price>\d{1,9}) ?(?:gc)?"
)


def key_of(model: Hero) -> str:
    """How a control names him, since his name may not fit in its id."""
    return fingerprint(model.name)[:8]


def _model(draft: MusterDraft, key: str) -> Hero:
    for model in models_of(draft.roster):
        if key_of(model) == key and not model.hired_sword:
            return model
    raise Refusal("That warrior has been renamed or removed.", steps=[Step("Go on", "goat-muster")])


def arm_next(club: Club, draft_id: int, name: str) -> Preview:
    """Show the gear of the hero or group with this name."""
    draft = MusterDraft(club, draft_id)
    draft.at = replace(draft.at, arming=name, shelf=0)
    return draft.keep()


def next_shelf(club: Club, draft_id: int) -> Preview:
    """Turn the page of a list that is too long for one menu."""
    draft = MusterDraft(club, draft_id)
    draft.at = replace(draft.at, shelf=draft.at.shelf + 1)
    return draft.keep()


def arm(
    club: Club, draft_id: int, key: str, ticked: Sequence[str], shelf: int, turn_the_page: bool
) -> Preview:
    """Of the offers on this page of his list, he gets those `ticked` and loses the rest.

    If they are his first, the muster then turns to the next warrior who has no gear.
    """
    draft = MusterDraft(club, draft_id)
    model = _model(draft, key)
    offers = draft.choices.offers(model)
    wanted = shop.picked(offers, ticked)
    had = draft.choices.taken(model, offers)
    gear = draft.choices.bought(model)
    was_unarmed = not gear
    for offer in had:
        if offer in draft.choices.shelf(model, shelf) and offer not in wanted:
            gear = list(without(gear, offer.entries))
    for offer in wanted:
        if offer not in had:
            gear += offer.entries
    _equip(club, draft, model, gear)
    if turn_the_page:
        draft.at = replace(draft.at, shelf=shelf + 1)
    elif was_unarmed and gear:
        _turn_to_the_next(draft, model)
    return draft.keep()


def _turn_to_the_next(draft: MusterDraft, armed: Hero) -> None:
    models = models_of(draft.roster)
    place = draft.names().index(armed.name)
    for model in (*models[place + 1 :], *models[:place]):
        if not draft.choices.bought(model) and draft.choices.offers(model):
            draft.at = replace(draft.at, arming=model.name, shelf=0)
            return


def _equip(club: Club, draft: MusterDraft, model: Hero, gear: list[str]) -> Hero:
    """He is made afresh, since a mutation changes his profile and a mark his magic."""
    catalogue = club.catalogue
    his_class = class_of(model, draft.type, catalogue)
    if his_class is None:
        raise Refusal(f"The list no longer has {model.unit}. Remove {model.name} from the muster.")
    bare = replace(recruit_of(his_class, model.name, draft.type, catalogue), leader=model.leader)
    armed = with_gear(bare, gear, draft.type, catalogue)
    if lore_of(armed, draft.type, catalogue) == lore_of(model, draft.type, catalogue):
        armed = replace(armed, items=(*armed.items, *spells_of(model, draft.type, catalogue)))
    before_him = models_of(draft.roster)[: draft.names().index(model.name)]
    armed = checked_hero(spells.cast_by_the_judge(club, armed, draft.type, before_him))
    draft.put(armed)
    return armed


def arm_as_typed(club: Club, draft_id: int, key: str, typed: str, faces: Sequence[int]) -> Preview:
    """All that he buys, a thing to a line, as `Zweihorn: 9` where the player gives the price.

    `faces` are the table's dice for a caster's first spells, if the player gave any.
    """
    draft = MusterDraft(club, draft_id)
    model = _model(draft, key)
    gear = []
    prices = dict(draft.at.prices)
    for line in typed.splitlines():
        priced = _PRICED.fullmatch(line.strip())
        entries = split_items(priced["gear"] if priced else line)
        entries = [_names.item_meant(club, text, draft.type) for text in entries]
        gear += entries
        for text in entries:
            prices.pop(text, None)
        if priced and entries:
            prices[entries[-1]] = limits.checked_gold(int(priced["price"]), "price")
    for text in gear:
        _need_to_be_gear(club, draft, model, text, has_a_price=text in prices)
    armed = _equip(club, draft, model, gear)
    if faces:
        untaught = armed.losing(spells_of(armed, draft.type, club.catalogue))
        draft.put(spells.cast_at_the_table(club, untaught, draft.type, faces))
    owned = {text for each in models_of(draft.roster) for text in each.items}
    draft.at = replace(draft.at, prices={text: n for text, n in prices.items() if text in owned})
    return draft.keep()


def _need_to_be_gear(
    club: Club, draft: MusterDraft, model: Hero, text: str, has_a_price: bool
) -> None:
    catalogue = club.catalogue
    if fact(text) or is_spell(text, draft.type, catalogue, model.unit):
        raise Refusal(f"{text} is not gear. Type only what is bought.")
    goods = goods_of(text, draft.type, catalogue)
    on_his_list = any(text in offer.entries for offer in draft.choices.offers(model))
    is_mutation = isinstance(catalogue.entry(text, draft.type, model.unit), Mutation)
    if has_a_price or on_his_list or is_mutation or (goods and goods.cost(lambda gear: gear.price)):
        return
    raise _names.no_price(club, text, draft.type, f"To buy it, write its price: “{text}: 10”.")


def give(club: Club, draft_id: int, gear: Sequence[str]) -> Preview:
    """Add gear to whoever is being armed or, if nobody is, to every hero. None takes it all back.

    The menus of an earlier release ask for this.
    """
    draft = MusterDraft(club, draft_id)
    if draft.at.arming:
        armed = [model for model in models_of(draft.roster) if model.name == draft.at.arming]
    else:
        armed = [hero for hero in draft.roster.heroes if hero.items and not hero.hired_sword]
    for model in armed:
        _equip(club, draft, model, [*draft.choices.bought(model), *gear] if gear else [])
    return draft.keep()

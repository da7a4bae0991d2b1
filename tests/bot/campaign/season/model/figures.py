"""The figures that the model and the books must agree on, each under a key such as `gold(3)`."""

from collections import Counter

from bot.campaign.gold import purse
from rules.lists import BUNDLED, SKILL_LISTS

GEAR = ("Sword", "Axe", "Spear", "Helmet", "Light armour", "Heavy armour", "Halberd", "Bow")
"""The things that are followed. None is ever used up."""
_SKILLS = {skill.name for name in SKILL_LISTS for skill in BUNDLED.skills(name)}
_HERO_BOXES = (2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90)
_HENCHMAN_BOXES = (2, 5, 9, 14)


def gold(warband_id):
    """With what is staked, less what is owed."""
    return "gold", warband_id


def shards(warband_id):
    return "shards", warband_id


def gear(warband_id, item):
    """In the stash and on the heroes, living or not. A group's kit follows its `models`."""
    return "gear", warband_id, item


def sold(warband_id, item):
    """Only the model counts these."""
    return "sold", warband_id, item


def xp(warrior_id):
    return "xp", warrior_id


def models(group_id):
    return "models", group_id


def prowess(warrior_id):
    """His characteristics, skills and advances owed, less the boxes that he has crossed.

    Earning an advance or taking one leaves it as it is, so only a lasting wound changes it.
    """
    return "prowess", warrior_id


def deaths(hero_id):
    """Only the model counts these."""
    return "deaths", hero_id


def kit(warband_id, items, copies=1):
    """The figures of those of these items that are followed."""
    found = Counter()
    for item in items:
        if item in GEAR:
            found[gear(warband_id, item)] += copies
    return found


def boxes(warrior, experience):
    """How many he has crossed with this much experience."""
    is_hero = warrior.count is None and not warrior.hero.hired_sword
    return sum(experience >= box for box in (_HERO_BOXES if is_hero else _HENCHMAN_BOXES))


def room_for_experience(warrior, gained):
    """How much of it he takes. A group stops at its last box."""
    if warrior.count is None:
        return gained
    return min(gained, max(0, _HENCHMAN_BOXES[-1] - warrior.hero.xp))


def of_warrior(warrior_id, warband_id, sheet):
    """`sheet` is a stored warrior, or a member of an aftermath's band."""
    hero = sheet.hero
    points = sum(value for _, value in hero.profile.items())
    points += sum(item in _SKILLS for item in hero.items)
    found = Counter({xp(warrior_id): hero.xp})
    found[prowess(warrior_id)] = points + sheet.advances_owed - boxes(sheet, hero.xp)
    if sheet.count is None:
        found.update(kit(warband_id, hero.items))
    else:
        found[models(warrior_id)] = sheet.count
    return found


def stored(books):
    """What the product's books say."""
    found = Counter()
    for warband in books.warbands.all():
        has = purse(books, warband.id)
        found[gold(warband.id)] = has.total - has.owes
        found[shards(warband.id)] = warband.shards
        found.update(kit(warband.id, warband.stash))
    for warrior in books.heroes.all():
        if warrior.enlisted:
            found.update(of_warrior(warrior.id, warrior.warband_id, warrior))
    return found


def differences(model, books):
    """Each key that the books have too, and on which they differ, with both figures."""
    return {
        key: {"model": model[key], "books": books[key]}
        for key in sorted({*model, *books})
        if key[0] not in ("deaths", "sold") and model[key] != books[key]
    }

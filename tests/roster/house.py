"""Giving the tavern's club its own prices and lists, as an organiser would."""

from rules.lists import BUNDLED


async def set_prices(t, *lines):
    await t.use(t.olga, "organiser prices", text=" // ".join(lines))


async def upload_list(t, source):
    await t.use(t.olga, "organiser list", file=("list.toml", source.encode()))


def rat_catchers():
    """Reikland's list under another name, with a dearer captain and cheaper swords."""
    source = BUNDLED.list_named("Reikland").source
    source = source.replace('name = "Reikland Mercenaries"', 'name = "Rat Catchers"')
    return source.replace("fee = 60", "fee = 75").replace("Sword = 10", "Sword = 7")


def options(t, message, action):
    """The labels in the menus with this action."""
    menus = [menu for menu in t.menus(message) if f":{action}:" in menu["custom_id"]]
    return [option["label"] for menu in menus for option in menu["options"]]

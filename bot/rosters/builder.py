"""The hmVBfv Roster Builder, whose files hold no profiles: hand back lines to fill in."""

from bot.rosters.cells import tidy
from bot.rosters.roster import LONGEST_NAME, MOST_HEROES, Unreadable
from bot.rosters.tree import Node, first, nodes, text
from rules.catalogue import find_type
from rules.hero import STATS
from rules.names import key

MARKER = "MORDHEIM-DATA:"
_BLANKS = " ".join(f"{stat}?" for stat in STATS)
_STATS = {stat.casefold(): stat for stat in STATS}
_TYPES = {"merc": "Mercenaries"}
_GERMAN_NAMES = """
    Dolch=Dagger, Schwert=Sword, Axt=Axe, Streitkolben=Mace, Keule=Club, Speer=Spear,
    Hellebarde=Halberd, Flegel=Flail, Morgenstern=Morning star, Lanze=Lance, Bogen=Bow,
    Zweihandwaffe=Double-handed weapon, Kurzbogen=Short bow, Langbogen=Long bow,
    Armbrust=Crossbow, Schleuder=Sling, Pistole=Pistol, Duellpistole=Duelling pistol,
    Wurfmesser=Throwing knives, Helm=Helmet, Schild=Shield, Leichte Rüstung=Light armour,
    Schwere Rüstung=Heavy armour, Glücksbringer=Lucky charm
"""
_GERMAN = {
    key(german): english.strip()
    for german, english in (pair.split("=") for pair in _GERMAN_NAMES.split(","))
}


def recognises(root: Node) -> bool:
    return "wb" in root and "models" in root


def _short(value: object) -> str:
    return tidy(str(value))[:LONGEST_NAME] if isinstance(value, str | int | float) else ""


def _counted(name: str, count: object) -> str:
    number = _short(count.get("q") if isinstance(count, dict) else count)
    name = _GERMAN.get(key(name.partition("(")[0]), _short(name).title())
    return name if number in ("", "1") else f"{number}x {name}"


def _listed(model: Node, name: str) -> list[tuple[str, object]]:
    found = model.get(name)
    return list(found.items())[:20] if isinstance(found, dict) else []


def _lines(model: Node, leader: object, count: str = "") -> list[str]:
    name = _short(first(model, "name") or first(model, "uid_def"))
    unit = f"{count} {_short(first(model, 'uid_def')).replace('_', ' ').title()}".strip()
    parts = [f"{name} ({unit}): {_BLANKS}", f"{_short(first(model, 'exp')) or 0} XP"]
    parts += ["Leader"] * ("uid" in model and model["uid"] == leader)
    parts += [_counted(*gear) for kind in ("eq", "rare") for gear in _listed(model, kind)]
    skills = model.get("skills")
    parts += map(_short, skills[:20]) if isinstance(skills, list) else []
    parts += [_short(first(injury, "name")) for injury in nodes(model, "inj")[:10]]
    advances = [f"+{_short(by)} {_STATS.get(stat, stat)}" for stat, by in _listed(model, "adv")]
    note = [f"# Add to the profile of {name}: {', '.join(advances)}"] if advances else []
    return [", ".join(filter(None, parts)), *note]


def refusal(root: Node) -> Unreadable:
    kind = next(filter(None, (find_type(text(root, name)) for name in ("subtype", "wb"))), None)
    typed = _short(first(root, "wb"))
    lines = [
        f"Warband: {_short(first(root, 'name'))}",
        f"Type: {kind.name if kind else _TYPES.get(typed, typed.title())}",
        f"Gold: {_short(first(root, 'goldnow'))}",
    ]
    if isinstance(stash := root.get("stash"), dict):
        things = (_counted(text(item, "name"), item.get("qty")) for item in nodes(stash, "items"))
        lines += [f"Shards: {_short(first(stash, 'wyrd')) or 0}", f"Stash: {', '.join(things)}"]
    models, leader = nodes(root, "models")[:MOST_HEROES], root.get("leaderuid")
    # The file does not say who is a hero, but a group of several is not.
    groups = [model for model in models if text(model, "qty") not in ("", "1")]
    lines += [line for model in models if model not in groups for line in _lines(model, leader)]
    lines += ["# Move any lone henchman below the next line", "Henchmen"]
    lines += [line for model in groups for line in _lines(model, None, _short(model["qty"]))]
    why = "this Roster Builder file has no profiles (stats) inside, only advances"
    return Unreadable(why, "\n".join(lines))

"""The hmVBfv Roster Builder, whose files hold no profiles: hand back lines to fill in."""

from bot.rosters.cells import tidy
from bot.rosters.roster import LONGEST_NAME, MOST_HEROES, Unreadable
from bot.rosters.tree import Node, nodes, text
from rules.hero import STATS

MARKER = "MORDHEIM-DATA:"


def recognises(root: Node) -> bool:
    return "wb" in root and "models" in root


def refusal(root: Node) -> Unreadable:
    def short(node: Node, *names: str) -> str:
        return tidy(text(node, *names))[:LONGEST_NAME]

    lines = [f"Warband: {short(root, 'name')}", f"Gold: {short(root, 'goldnow')}"]
    blanks = " ".join(f"{stat}?" for stat in STATS)
    # The file does not say who is a hero, but a group of several is not.
    for model in [m for m in nodes(root, "models") if text(m, "qty") in ("", "1")][:MOST_HEROES]:
        skills = model.get("skills")
        parts = [f"{short(model, 'name', 'uid_def')}: {blanks}", f"{short(model, 'exp') or 0} XP"]
        if "uid" in model and model["uid"] == root.get("leaderuid"):
            parts.append("Leader")
        if isinstance(skills, list):
            parts += [tidy(skill)[:LONGEST_NAME] for skill in skills[:20] if isinstance(skill, str)]
        lines.append(", ".join(parts))
    why = "this Roster Builder file has no profiles (stats) inside, only advances"
    return Unreadable(why, "\n".join(lines))

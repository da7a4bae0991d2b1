"""Gear that a battle uses up: drugs, poisons and the like, and the luck of a rabbit's foot."""

from collections import Counter

from rules.postbattle.band import Member, Report
from rules.postbattle.player import _MOST_OPTIONS, Player, Question

RABBITS_FOOT = "Rabbit's foot"


def ask_what_was_used(player: Player, report: Report) -> None:
    """Take what the player says was used off the roster. Nothing is suggested."""
    band = report.band
    things: dict[str, tuple[Member, str]] = {}
    options = {}
    for member in band.living():
        if not member.fought:
            continue
        seen: Counter[str] = Counter()
        for text in band.lists.spent_gear(member.hero):
            seen[text] += 1
            answer = f"{member.key}/{seen[text]}/{text}"[:100]
            things[answer] = member, text
            options[answer] = f"{member}: {text}"
        if not band.is_old and band.has(member, RABBITS_FOOT):
            options[_his_foot(member)] = f"{member}: the re-roll of his {RABBITS_FOOT}"
    if not options:
        return

    prompt = "What was used up in the battle?"
    used = player.ask(Question("used", prompt, options, most=_MOST_OPTIONS, binds="explore"))
    for member in band.living():
        member.used_his_luck = _his_foot(member) in used
    for answer in used:
        if answer in things:
            member, text = things[answer]
            member.hero = member.hero.losing([text])
            report.used_up.append(f"{member}: {text}")


def _his_foot(member: Member) -> str:
    """The stored answer which says that he used his rabbit's foot. He keeps the foot."""
    return f"{member.key}/foot"

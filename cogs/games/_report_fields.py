"""The fields that the forms for reporting a game and for amending it share, and reading them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from bot.store.games import Battle, Particulars
from bot.store.roster import Warband
from cogs.cards.forms import Answers, Choice
from rules.league import ANOTHER_SCENARIO, scenarios

DEEDS = {
    "ambush": "Laid an ambush",
    "wiped_out": "Wiped out an opponent",
    "authorities": "Attacked the authorities",
}
# A result's value is its winner's id, two allies' as `3-5`, a walkover's as `w3`, or one of these.
DRAW = "0"
UNSTATED = "unstated"
_WALKOVER = "w"

_SIDES_THAT_FIT = 3  # a form has five places, and the result and the scenario take two


def results(warbands: Sequence[Warband], mine: Warband | None = None) -> dict[str, str]:
    """Every way in which a game between these warbands can end. `mine` is called "We"."""

    def name(warband: Warband) -> str:
        return "We" if warband is mine else warband.name

    options = {str(warband.id): f"{name(warband)} won" for warband in warbands}
    options[DRAW] = "A draw"
    if len(warbands) == 2:
        for winner, absent in (warbands, warbands[::-1]):
            options[f"{_WALKOVER}{winner.id}"] = f"A walkover: {name(absent)} did not come"
    else:
        for one, other in combinations(warbands, 2):
            options[f"{one.id}-{other.id}"] = f"Allies: {name(one)} and {name(other)} won"
    return options


def result_of(battle: Battle, warbands: Sequence[Warband]) -> str:
    """The value, among `results`, of what this report says."""
    if not battle.winner_id:
        return DRAW if battle.drawn else UNSTATED
    winners = "-".join(str(each.id) for each in warbands if each.id in battle.winners)
    return f"{_WALKOVER}{winners}" if battle.walkover else winners


def scenario_field(players: int, known: str) -> Choice:
    """The scenarios for this many players, with the one that is `known` picked already."""
    names = [name for name in (known, *scenarios(players), ANOTHER_SCENARIO) if name]
    return Choice("scenario", "Scenario", {name: name for name in names}, [known], optional=True)


def deed_fields(
    labels: Mapping[int, str],
    warbands: Sequence[Warband],
    done: Mapping[int, Collection[str]],
    hints: Mapping[int, str],
) -> list[Choice]:
    """What each warband did: a list for each, or one for all where they would not fit."""
    if len(warbands) <= _SIDES_THAT_FIT:
        return [
            Choice(
                f"side-{warband.id}",
                labels[warband.id],
                DEEDS,
                chosen=list(done.get(warband.id, ())),
                several=True,
                hint=hints.get(warband.id),
            )
            for warband in warbands
        ]
    options = {
        f"{warband.id}-{deed}": f"{warband}: {words.lower()}"
        for warband in warbands
        for deed, words in DEEDS.items()
    }
    chosen = [f"{id}-{deed}" for id, deeds in done.items() for deed in deeds]
    hint = next(iter(hints.values()), None)
    return [Choice("deeds", "What each did", options, chosen, several=True, hint=hint)]


def deeds_said(said: Answers, warband_id: int) -> list[str]:
    """The keys of `DEEDS` that were picked for this warband."""
    in_the_one_list = [deed for deed in DEEDS if f"{warband_id}-{deed}" in said.chosen("deeds")]
    return said.chosen(f"side-{warband_id}") or in_the_one_list


def result_said(said: Answers) -> tuple[int | None, Particulars]:
    """The winner (0 for a draw, None if not stated), and the rest of what was picked."""
    value = said.text("winner")
    winner, _, ally = value.removeprefix(_WALKOVER).partition("-")
    particulars = Particulars(
        ally_id=int(ally) if ally.isdecimal() else None,
        walkover=value.startswith(_WALKOVER),
        scenario=said.text("scenario"),
    )
    return int(winner) if winner.isdecimal() else None, particulars

"""What a duel's card and its Details say about stances. Nothing here reads a secret pick."""

from collections import Counter
from collections.abc import Sequence

from bot.campaign.duelling.duel_view import Scouting
from bot.store.duelling import CHALLENGER, Duel
from bot.telling.duel_words import names
from bot.telling.stance_words import edge_words, mix_words, pairing_words, stance_name
from bot.telling.words import plural
from cogs.cards.message import GOOD, Button, plain, within
from cogs.duelling.inspection import Quotes, chance_words
from rules.best_play import BestPlay
from rules.stances import BEATS, Stance
from rules.terms import Weapon

Field = tuple[str, str]


def buttons(duel: Duel) -> list[Button]:
    """They take the place of Ready, and look the same whatever has been picked."""
    return [
        Button(stance_name(stance), "stance", (duel.id, stance.value), GOOD)
        for stance in duel.terms.weapon.stances
    ]


def what_beats_what(duel: Duel) -> Field:
    """The three stances, each with the one that it beats and the edge that this wins."""
    lines = [
        f"**{stance_name(stance)}** beats {stance_name(BEATS[stance])}: {edge_words(stance)}"
        for stance in duel.terms.weapon.stances
    ]
    if duel.b_warband is not None:
        lines.append("Details shows their past picks.")
    return "The winning stance gets its bonus", "\n".join(lines)


def for_details(scouting: Scouting, weapons: Sequence[Weapon], quotes: Quotes) -> list[Field]:
    """Each player's past picks; and, for a duellist, what each pairing would be worth to him."""
    terms = scouting.duel.terms
    who = [plain(name) for name in names(terms, longest=30)]
    if terms.stances:
        return [("Stances", pairing_words(terms.stances, who))]
    if not terms.with_stances:
        return []
    in_play = {stance for weapon in weapons for stance in weapon.stances}
    habits = [
        f"**{plain(warband)}:** {_habit([pick for pick in picks if pick in in_play])}"
        for warband, picks in scouting.picked_before
    ]
    if scouting.duel.b_warband is None:
        habits.append(f"**{who[1]}** picks at random, and has no habit to guess.")
    fields = [("Stances picked before", within(habits))]
    game = quotes.get(weapons[0]) if len(weapons) == 1 else None
    if scouting.my_side is not None and isinstance(game, BestPlay):
        fields.append(_worth(game, scouting.my_side))
    return fields


def _habit(picks: list[Stance]) -> str:
    if not picks:
        return "none yet"
    counts = [
        f"{stance_name(stance)} {plural(n, 'time')}" for stance, n in Counter(picks).most_common()
    ]
    return f"{', '.join(counts)} (last time: {stance_name(picks[0])})"


def _worth(game: BestPlay, side: int) -> Field:
    """A grid in fixed type, with a row for each of his stances and a column for each of theirs."""
    stances = list(game.mix(side))
    grid = [["", *map(stance_name, stances)]]
    for mine in stances:
        row = [stance_name(mine)]
        for theirs in stances:
            pairing = (mine, theirs) if side == CHALLENGER else (theirs, mine)
            row.append(chance_words(game.pairings[pairing], side))
        grid.append(row)
    rows = [f"{name:7}" + "".join(f"{cell:>8}" for cell in cells) for name, *cells in grid]
    lines = [
        "Your stance is on the left, and theirs on top.",
        "```\n" + "\n".join(rows) + "\n```",
        f"If you cannot guess theirs, it is safest to pick at random: {mix_words(game.mix(side))}.",
    ]
    return "Your chance to win", "\n".join(lines)

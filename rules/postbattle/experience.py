"""Step 2: the experience that a battle gives."""

from collections import Counter

from rules.postbattle.band import Band, Game, Member, Report
from rules.postbattle.player import Player, Question

_UNDERDOG_GAPS = (50, 75, 100, 150, 300)
EXTRA_XP, UNDERDOG = "extra xp", "underdog"


def underdog_bonus(rating: int, others: list[int]) -> int:
    """Against the next higher rating in the game."""
    gap = min((other - rating for other in others if other > rating), default=0)
    return sum(gap > step for step in _UNDERDOG_GAPS)


def tallies(members: list[Member], words: str) -> dict[str, str]:
    """Options such as `Orczy: +2`. Two that are chosen for one warrior add up."""
    most = max(1, min(4, 25 // max(1, len(members))))
    return {f"{m.key}/{n}": words.format(m, n) for m in members[:25] for n in range(1, most + 1)}


def _added_up(answers: tuple[str, ...]) -> Counter[str]:
    total: Counter[str] = Counter()
    for key, n in (answer.split("/") for answer in answers):
        total[key] += int(n)
    return total


def ask_kills(player: Player, band: Band) -> Counter[str]:
    options = tallies([m for m in band.heroes() if m.fought], "{} put {} out")
    asked = Question("kills", "Which heroes put enemies out?", options, most=25)
    return _added_up(player.ask(asked) if options else ())


def award(
    player: Player, report: Report, game: Game, kills: Counter[str], led: Member | None
) -> None:
    band, extra = report.band, _added_up(player.given(EXTRA_XP))
    underdog = int(next(iter(player.given(UNDERDOG)), game.underdog))
    report.deeds += [f"Underdogs: +{underdog} XP each"] * bool(underdog)
    for member in band.living():
        if member.fought:
            felled, more = kills[member.key], extra[member.key]
            deeds = [f"put {felled} out"] * bool(felled) + [f"gains {more} XP more"] * bool(more)
            report.deeds += [f"{member} {' and '.join(deeds)}"] * bool(deeds)
            leads = report.won and member is led
            band.award(member, 1 + underdog + leads + kills[member.key] + extra[member.key])

"""A round of fixtures, drawn by an organiser."""

from collections import Counter

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games.fixtures import _when, wait
from bot.store.betting import Deal, Fixture
from bot.store.posts import Post
from bot.telling.words import plural
from rules.league import draw_round


def draw(club: Club, date: str, reason: str) -> Post:
    """An organiser pairs everyone who is not away."""
    club.need_organiser()
    books = club.books
    at = _when(club, date)
    players = [w.id for w in books.warbands.playing() if w.owner_id and not w.away]
    if len(players) < 2:
        raise Refusal("A round needs two warbands that are not away.")
    unplayed = [set(fixture.warbands) for fixture in books.fixtures.open()]
    byes = Counter(f.warbands[0] for f in books.fixtures.all() if len(f.warbands) == 1)

    def met(a: int, b: int) -> int:
        return len(books.sides.winners(a, b)) + sum({a, b} <= each for each in unplayed)

    pairs, bye = draw_round(players, met, byes.__getitem__, club.new_seed())
    rest = f" {club.warband(bye)} has the bye." if bye else ""
    notice = club.decree(
        f"A round of {plural(len(pairs), 'game')} is drawn.{rest}", limits.checked_reason(reason)
    )
    for pair in pairs:
        wait(club, books.fixtures.add(Fixture(pair, at=at)))
    if bye:
        books.fixtures.add(Fixture((bye,), state=Deal.OFF, remark="A bye."))
    return notice

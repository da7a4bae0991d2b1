"""A bye: a round in which a warband has no game, through no fault of its own."""

from bot.campaign import gold
from bot.campaign.club import Club
from bot.store.betting import Deal, Fixture
from bot.store.records import Kind
from bot.telling.words import plural


def in_words(club: Club, warband_id: int) -> str:
    """A sentence that says who has a bye, and what it brings in this club."""
    settings = club.settings
    brings = []
    if settings.points_for_a_bye:
        brings.append(plural(settings.points_for_a_bye, "point"))
    if settings.gold_for_a_bye:
        brings.append(f"{settings.gold_for_a_bye} gc")
    text = f"{club.warband(warband_id)} has the bye (no game this round)"
    return f"{text}, which gives {' and '.join(brings)}." if brings else f"{text}."


def give(club: Club, warband_id: int, round_id: int | None) -> None:
    """Store it as a fixture of one warband, so that it can be voided, and pay its gold."""
    bye = Fixture((warband_id,), state=Deal.SETTLED, remark="A bye.", round_id=round_id)
    club.books.fixtures.add(bye)
    purse = gold.treasury(warband_id)
    gold.move(club, gold.OUTSIDE, purse, club.settings.gold_for_a_bye, bye.cause, "a bye")
    club.log(f"Fixture {bye.id}: {in_words(club, warband_id)}")


def make_up_for_a_cancelled_game(club: Club, dropout_id: int) -> None:
    """A player who drops out may cancel his game first. His opponent still has a bye for it."""
    drawn = [fixture for fixture in club.books.fixtures.all() if fixture.round_id]
    latest = max((fixture.round_id or 0 for fixture in drawn), default=0)
    # A fixture that an organiser has changed is replaced by a later one.
    place_of = {id: each for each in drawn if each.round_id == latest for id in each.warbands}
    game = place_of.get(dropout_id)
    if game is None or game.state is not Deal.OFF:
        return
    left = [id for id in game.warbands if not club.warband(id).retired]
    if len(left) == 1 and place_of[left[0]] is game:
        give(club, left[0], latest)
        news = f"{club.warband(dropout_id)} has retired. {in_words(club, left[0])}"
        club.tell_others(club.card_of(Kind.FIXTURE, game.id), news, left)

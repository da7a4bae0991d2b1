"""Games fixed ahead, with a scenario, a stake and a pool. The battle's report settles them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from bot.campaign import gold, limits
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.events import requests
from bot.campaign.games import battles, dates
from bot.campaign.roster import whole
from bot.store.agreements import Ask
from bot.store.betting import Deal, Fixture
from bot.store.posts import Post
from bot.store.records import Kind
from rules.dice import stream
from rules.league import scenario_for

LAPSES_AFTER_DAYS = 45
MOST_PLAYERS = 4
_STATE_WORDS = {
    Deal.DRAFT: "has no date yet",
    Deal.OFFERED: "is not accepted by every player yet",
    Deal.ON: "is accepted already",
    Deal.SETTLED: "has been played",
    Deal.OFF: "is cancelled",
    Deal.VOID: "was cancelled by an organiser",
}


@dataclass(frozen=True)
class Wish:
    """The game that a player asks for."""

    opponents: Sequence[int]
    """Their user ids."""
    date: str = ""
    scenario: str = ""
    stake: int = 0


def save(club: Club, fixture: Fixture) -> Post:
    """Save it and redraw its card."""
    return club.card(Kind.FIXTURE, club.books.fixtures.save(fixture).id)


def players_in_words(club: Club, fixture: Fixture) -> str:
    """Such as `Reavers v Wolves`."""
    if fixture.is_a_bye:
        return f"the bye of {club.warband(fixture.warbands[0])}"
    return " v ".join(str(club.warband(id)) for id in fixture.warbands)


def wait(club: Club, fixture: Fixture) -> Post:
    """Save it with its next deadline: the offer's end, its date, or its lapse."""
    if fixture.state is Deal.OFFERED:
        due_at = min(club.expiry, fixture.at or club.expiry)
    elif fixture.at and not fixture.started:
        due_at = fixture.at
    else:
        due_at = club.now + LAPSES_AFTER_DAYS * DAY
    club.books.set_deadline(Kind.FIXTURE, fixture.id, due_at)
    return save(club, fixture)


def fix(club: Club, wish: Wish) -> Post:
    """Fix a game. With a stake it is only an offer, until every player has accepted."""
    at = dates.one_reading(club, wish.date)
    return fix_draft(club, draft(club, wish).id, at)


def draft(club: Club, wish: Wish) -> Fixture:
    """Check and keep all of a wish but its date, which its player may have to be asked about."""
    ids = (club.mine().id, *(club.theirs(user_id).id for user_id in wish.opponents))
    if len(set(ids)) < len(ids):
        raise Refusal("A game is between different warbands. Name each opponent once.")
    challenges.need_modest(club.settings.largest_stake, limits.checked_gold(wish.stake, "stake"))
    scenario = battles.scenario_named(wish.scenario)
    return club.books.fixtures.add(Fixture(ids, wish.stake, scenario=scenario, state=Deal.DRAFT))


def fix_draft(club: Club, fixture_id: int, at: float | None) -> Post:
    """Give a draft its date, and put it to the other players."""
    fixture = club.books.fixtures.get(fixture_id)
    mine = club.mine()
    if fixture.state is not Deal.DRAFT:
        link = club.link_to(Kind.FIXTURE, fixture.id)
        raise Refusal(f"Fixture {fixture.id} has its date already.", link)
    if fixture.warbands[0] != mine.id or any(club.warband(id).retired for id in fixture.warbands):
        raise Refusal("That button is out of date. Use /fixture again.")
    his_own = [each for each in club.books.fixtures.open() if each.warbands[0] == mine.id]
    if len(his_own) >= limits.MOST_OPEN_FIXTURES:
        raise Refusal("Too many of your fixtures are open. /duel list shows them.")
    if at:
        dates.need_ahead(club, at)
    fixture.at = at
    club.log(f"Fixture {fixture.id}: {players_in_words(club, fixture)}.")
    if not fixture.stake:
        fixture.state = Deal.ON
        return wait(club, fixture)
    fixture.state = Deal.OFFERED
    return accept(club, fixture.id)


def _mine(club: Club, fixture_id: int, *states: Deal) -> Fixture:
    """The fixture, if the visitor plays in it, it is in one of these states, and has no report."""
    fixture = club.books.fixtures.get(fixture_id)
    if not club.acts_for(*fixture.warbands):
        raise Refusal(f"Only the players of fixture {fixture.id} can press that.")
    if fixture.state not in states:
        raise Refusal(f"Fixture {fixture.id} {_STATE_WORDS[fixture.state]}.")
    if fixture.battle_id:
        raise Refusal(
            f"It is reported as battle {fixture.battle_id}. Answer that report.",
            club.link_to(Kind.BATTLE, fixture.battle_id),
        )
    return fixture


def accept(club: Club, fixture_id: int) -> Post:
    """Put up the stake."""
    fixture = _mine(club, fixture_id, Deal.OFFERED)
    mine = club.mine()
    if mine.id in fixture.accepted:
        raise Refusal("You have accepted already. The other players must accept too.")
    gold.hold(club, mine, fixture.stake, fixture.cause, "stake", "Play for less.")
    fixture.accepted += (mine.id,)
    if len(fixture.accepted) < len(fixture.warbands):
        return wait(club, fixture)
    fixture.state = Deal.ON
    card = wait(club, fixture)
    text = f"Fixture {fixture.id} is accepted, for {fixture.stake} gc each."
    club.log(text)
    club.tell_others(card, text, fixture.warbands)
    return card


def start(club: Club, fixture_id: int) -> Post:
    """Say that the game has begun, which shuts the betting."""
    return begin(club, _mine(club, fixture_id, Deal.ON))


def begin(club: Club, fixture: Fixture) -> Post:
    """Shut the betting, and wait for the report."""
    if not fixture.started:
        requests.overtake(club, Kind.FIXTURE, fixture.id, "The game began first.")
    fixture.started = True
    return wait(club, fixture)


def cancel(club: Club, fixture_id: int) -> Post:
    """Once it has gold on it or has begun, that takes two of its players."""
    fixture = _mine(club, fixture_id, Deal.OFFERED, Deal.ON)
    if fixture.state is Deal.ON and (fixture.staked() or fixture.started):
        words = f"cancel fixture {fixture.id}"
        return requests.press(club, Kind.FIXTURE, fixture.id, Ask.CALL_OFF, words, fixture.warbands)
    return close_and_tell(club, fixture, f"Cancelled by {club.mine()}.")


def close(club: Club, fixture: Fixture, remark: str) -> Post:
    """End it unplayed, with every stake and bet returned."""
    for warband_id, amount in fixture.staked().items():
        gold.release(club, warband_id, amount, fixture.cause, "stake returned")
    club.log(f"Fixture {fixture.id}: {remark}")
    return end(club, fixture, Deal.OFF, remark)


def close_and_tell(club: Club, fixture: Fixture, remark: str) -> Post:
    """As `close`, with a word to its players and punters."""
    card = close(club, fixture, remark)
    text = f"Fixture {fixture.id}, {players_in_words(club, fixture)}, will not be played. {remark}"
    if fixture.staked():
        text += " Every stake goes back."
    club.tell_others(card, text, [*fixture.warbands, *fixture.staked()])
    return card


def end(club: Club, fixture: Fixture, state: Deal, remark: str) -> Post:
    """Store that it is off or void. Its gold has been returned already."""
    fixture.state = state
    fixture.remark = remark
    club.books.clear_deadline(Kind.FIXTURE, fixture.id)
    requests.overtake(club, Kind.FIXTURE, fixture.id, remark)
    if fixture.battle_id:
        battle = club.books.battles.get(fixture.battle_id)
        if battle.state.open:  # its card promised gold that Confirm will no longer move
            battle.revision += 1
            club.books.battles.save(battle)
        club.refresh(Kind.BATTLE, battle.id)
    return save(club, fixture)


def set_scenario(club: Club, fixture_id: int, chosen: str, dice: tuple[int, ...] = ()) -> Post:
    """Set the chosen scenario. With none, roll for it: with these dice, or by the judge."""
    fixture = _mine(club, fixture_id, Deal.OFFERED, Deal.ON)
    if fixture.scenario or (fixture.dice and not chosen):
        raise Refusal("The scenario has been chosen or rolled already. See the card.")
    ratings = {id: whole.rating_of(club, club.warband(id)) for id in fixture.warbands}
    lowest = [id for id, rating in ratings.items() if rating == min(ratings.values())]
    if (fixture.dice or not chosen) and not club.acts_for(*lowest):
        raise Refusal(f"Only {club.warband(lowest[0])} can do that: it has the lowest rating.")
    if chosen:
        fixture.scenario = battles.scenario_named(chosen)
    else:
        fixture.dice = dice or tuple(islice(stream(club.new_seed()), 2))
        fixture.scenario = scenario_for(sum(fixture.dice), len(fixture.warbands)) or ""
    club.log(f"Fixture {fixture.id}: the scenario is {fixture.scenario or 'to be chosen'}.")
    return save(club, fixture)

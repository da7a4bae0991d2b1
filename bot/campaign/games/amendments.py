"""Amending a confirmed report by agreement. Every die that was thrown on it stays."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.campaign import views
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.events.agreement import Agreed
from bot.campaign.games import _counting, _reworking, battle_view, battles
from bot.campaign.games.battle_view import BattleView
from bot.campaign.listing import state_words
from bot.store.aftermaths import Amendment
from bot.store.agreements import Agreement
from bot.store.games import Battle, Particulars
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.telling.watch import conduct_words
from rules.watch import Conduct


@dataclass(frozen=True)
class AmendmentView:
    """All that an amendment's card shows."""

    row: Amendment
    waiting: views.Waiting | None


def _pending(club: Club, battle_id: int) -> Amendment | None:
    return next((row for row in club.books.amendments.open() if row.battle_id == battle_id), None)


def _amended(club: Club, row: Amendment) -> Battle:
    """A copy of its battle, with the result that it proposes."""
    battle = club.books.battles.get(row.battle_id)
    return battles.as_amended(club, battle, 0 if row.drawn else row.winner_id, row.particulars)


def form(club: Club, battle_id: int) -> BattleView:
    """The report as it would be, with any amendment that is waiting."""
    battles.my_side(club, battles.settled(club, battle_id))
    view = battle_view.battle(club, battle_id)
    if row := _pending(club, battle_id):
        sides = [replace(side, conduct=row.conduct[side.warband_id]) for side in view.sides]
        return replace(view, battle=_amended(club, row), sides=sides)
    return view


def propose(
    club: Club,
    battle_id: int,
    winner: int | None,
    facts: Mapping[int, Conduct],
    particulars: Particulars | None = None,
) -> Post:
    """Ask the other players to agree to a change. It replaces any that is waiting.

    `winner` is a warband, 0 for a draw, or None for not stated.
    """
    battle = battles.settled(club, battle_id)
    battles.my_side(club, battle)
    amended = battles.as_amended(club, battle, winner, particulars)
    conduct = battles.conduct_as_amended(club, battle, winner, facts, amended.winners)
    draft = Amendment(
        battle.id,
        winner_id=amended.winner_id,
        drawn=amended.drawn,
        conduct=conduct,
        words=(),
        particulars=amended.particulars,
    )
    if why := _in_the_way(club, draft):
        raise Refusal(why)
    draft.words = _differences(club, battle, draft)
    if not draft.words:
        raise Refusal("That is what the report says already.")
    if row := _pending(club, battle.id):
        row.winner_id = draft.winner_id
        row.drawn = draft.drawn
        row.conduct = draft.conduct
        row.particulars = draft.particulars
        row.words = draft.words
        row.revision += 1
        club.books.amendments.save(row)
        return agreement.amended(club, Kind.AMENDMENT, row.id)
    club.log(f"{club.mine()} asks to amend battle {battle.id}: {' '.join(draft.words)}")
    row = club.books.amendments.add(draft)
    return agreement.propose(club, Kind.AMENDMENT, row.id, club.mine().id)


def _differences(club: Club, battle: Battle, row: Amendment) -> tuple[str, ...]:
    """A sentence for each thing that it changes."""
    words = []
    amended = _amended(club, row)
    was, now = (battles.result_words(club, each) for each in (battle, amended))
    if now != was:
        words.append(f"Result: {now} (it was: {was}).")
    if amended.scenario != battle.scenario:
        words.append(f"Scenario: {amended.scenario} (it was: {battle.scenario or 'not stated'}).")
    for side in club.books.sides.of(battle.id):
        new = row.conduct[side.warband_id]
        if new != side.conduct:
            warband = club.warband(side.warband_id)
            words.append(f"{warband}: {_deeds(new)} (it was: {_deeds(side.conduct)}).")
    return tuple(words)


def _in_the_way(club: Club, row: Amendment) -> str | None:
    battle = club.books.battles.get(row.battle_id)
    if not battle.state.stands:
        return "Its battle was cancelled."
    if _amended(club, row).walkover and not battle.walkover:
        return _counting.why_not_a_walkover(club, battle)
    return None


def _deeds(conduct: Conduct) -> str:
    return ", ".join(conduct_words(conduct)) or "no offence"


def _apply(club: Club, row: Amendment) -> None:
    battle = club.books.battles.get(row.battle_id)
    was_a_walkover = battle.walkover
    battles.take_result(battle, _amended(club, row))
    for side in club.books.sides.of(battle.id):
        # The wizards are not the players' to amend, and an organiser may have counted them since.
        side.conduct = replace(row.conduct[side.warband_id], wizards=side.conduct.wizards)
        club.books.sides.save(side)
    if battle.walkover and not was_a_walkover:
        _counting.make_a_walkover(club, battle)
    if was_a_walkover and not battle.walkover:
        battles.count(club, battle)
    else:
        battles.move_to(club, battle, battle.state)
    club.log(f"Battle {battle.id} is amended. {' '.join(row.words)}")
    if left := _reworking.follow_the_report(club, battle):
        text = f"Battle {battle.id} is amended. {' '.join(left)} Then press Work it out again."
        again = Step("Work it out again", "amend-again", (battle.id,))
        card = club.card_of(Kind.AMENDMENT, row.id)
        club.nudge(card, text, ping=(), organisers=True, steps=[again])


def work_out_again(club: Club, battle_id: int) -> Post:
    """Try again whatever an amendment had to leave as it was. For its players, or an organiser."""
    battle = battles.confirmed(club, battle_id)
    if not club.is_organiser:
        battles.my_side(club, battle)
    if left := _reworking.follow_the_report(club, battle):
        raise Refusal(" ".join(left))
    return club.announce(f"The verdicts and aftermaths of battle {battle.id} now match its report.")


class AmendmentEvent(Agreed[Amendment]):
    """An amendment is agreed to, disputed and referred as a report is."""

    kind = Kind.AMENDMENT

    def find(self, club: Club, ref: int) -> Amendment:
        return club.books.amendments.get(ref)

    def view(self, club: Club, ref: int) -> AmendmentView:
        return AmendmentView(self.find(club, ref), views.waiting(club, self.kind, ref))

    def parties(self, club: Club, row: Amendment) -> list[int]:
        return list(row.conduct)

    def open(self, club: Club) -> list[Amendment]:
        return club.books.amendments.open()

    def line(self, club: Club, row: Amendment) -> str:
        return f"Amendment {row.id}: battle {row.battle_id}, {state_words(row.state)}"

    def title(self, club: Club, row: Amendment) -> str:
        return f"the amendment to battle {row.battle_id}"

    def stage(self, row: Amendment) -> Stage:
        return row.state

    def move_to(self, club: Club, row: Amendment, stage: Stage, agreement: Agreement) -> Post:
        row.state = stage
        return club.card(self.kind, club.books.amendments.save(row).id)

    def moot(self, club: Club, row: Amendment) -> str | None:
        return _in_the_way(club, row)

    def follow(self, club: Club, battle: Battle) -> None:
        if battle.state is Stage.VOID:
            self.review(club, set(battles.parties(club, battle)))

    def settle(self, club: Club, row: Amendment) -> Post:
        _apply(club, row)
        row.state = Stage.SETTLED
        return club.card(self.kind, club.books.amendments.save(row).id)

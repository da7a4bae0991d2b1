"""Amending a confirmed report by agreement. Every die that was thrown on it stays."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.campaign import views
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.campaign.events.agreement import Agreed
from bot.campaign.games import _reworking, battle_view, battles
from bot.campaign.games.battle_view import BattleView
from bot.store.aftermaths import Amendment
from bot.store.agreements import Agreement
from bot.store.games import Battle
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


def form(club: Club, battle_id: int) -> BattleView:
    """The report as it would be, with any amendment that is waiting."""
    battles.my_side(club, battles.confirmed(club, battle_id))
    view = battle_view.battle(club, battle_id)
    if row := _pending(club, battle_id):
        battle = replace(view.battle, winner_id=row.winner_id, drawn=row.drawn)
        sides = [replace(side, conduct=row.conduct[side.warband_id]) for side in view.sides]
        return replace(view, battle=battle, sides=sides)
    return view


def propose(club: Club, battle_id: int, winner: int | None, facts: Mapping[int, Conduct]) -> Post:
    """Ask the other players to agree to a change. It replaces any that is waiting.

    `winner` is a warband, 0 for a draw, or None for not stated.
    """
    battle = battles.confirmed(club, battle_id)
    battles.my_side(club, battle)
    conduct = battles.conduct_as_amended(club, battle, winner, facts)
    draft = Amendment(
        battle.id, winner_id=winner or None, drawn=winner == 0, conduct=conduct, words=()
    )
    draft.words = _differences(club, battle, draft)
    if not draft.words:
        raise Refusal("That is what the report says already.")
    if row := _pending(club, battle.id):
        row.winner_id = draft.winner_id
        row.drawn = draft.drawn
        row.conduct = draft.conduct
        row.words = draft.words
        row.revision += 1
        club.books.amendments.save(row)
        return agreement.amended(club, Kind.AMENDMENT, row.id)
    club.log(f"{club.mine()} would amend battle {battle.id}: {' '.join(draft.words)}")
    row = club.books.amendments.add(draft)
    return agreement.propose(club, Kind.AMENDMENT, row.id, club.mine().id)


def _differences(club: Club, battle: Battle, row: Amendment) -> tuple[str, ...]:
    """A sentence for each thing that it changes."""
    words = []
    if _result(club, row) != _result(club, battle):
        words.append(f"Result: {_result(club, row)} (it was: {_result(club, battle)}).")
    for side in club.books.sides.of(battle.id):
        new = row.conduct[side.warband_id]
        if new != side.conduct:
            warband = club.warband(side.warband_id)
            words.append(f"{warband}: {_deeds(new)} (it was: {_deeds(side.conduct)}).")
    return tuple(words)


def _result(club: Club, report: Battle | Amendment) -> str:
    if report.winner_id:
        return f"{club.warband(report.winner_id)} won"
    return "a draw" if report.drawn else "no winner"


def _deeds(conduct: Conduct) -> str:
    return ", ".join(conduct_words(conduct)) or "no offence"


def _apply(club: Club, row: Amendment) -> None:
    battle = club.books.battles.get(row.battle_id)
    battle.winner_id = row.winner_id
    battle.drawn = row.drawn
    battle.revision += 1
    for side in club.books.sides.of(battle.id):
        side.conduct = row.conduct[side.warband_id]
        club.books.sides.save(side)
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
    return club.announce(f"The verdicts and aftermaths of battle {battle.id} follow its report.")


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
        return f"Amendment {row.id}: battle {row.battle_id}, {row.state}"

    def title(self, club: Club, row: Amendment) -> str:
        return f"the amendment to battle {row.battle_id}"

    def stage(self, row: Amendment) -> Stage:
        return row.state

    def move_to(self, club: Club, row: Amendment, stage: Stage, agreement: Agreement) -> Post:
        row.state = stage
        return club.card(self.kind, club.books.amendments.save(row).id)

    def moot(self, club: Club, row: Amendment) -> str | None:
        stands = club.books.battles.get(row.battle_id).state.stands
        return None if stands else "Its battle is void."

    def settle(self, club: Club, row: Amendment) -> Post:
        _apply(club, row)
        row.state = Stage.SETTLED
        return club.card(self.kind, club.books.amendments.save(row).id)

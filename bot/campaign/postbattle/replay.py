"""Runs the sequence on an aftermath's stored answers and dice, as far as its player has come."""

from dataclasses import dataclass, field, replace
from itertools import islice

from bot.campaign.club import Club
from bot.campaign.postbattle import bands, throw_keys
from bot.store.aftermaths import Aftermath, Throw
from bot.telling.record import dice_after, fingerprint
from rules.postbattle import scenarios, sequence
from rules.postbattle.band import Band, Game, Report
from rules.postbattle.player import _MOST_OPTIONS, Question, pick

MENUS_A_PAGE = 4
LAST_PAGE = "finish"
WRITTEN_IN = "written in"
"""The page, and the question, that ask whether he has put the battle in his roster himself."""
# Its answers, which say how much of the aftermath counts.
EVERYTHING = "everything"
NOT_THE_GOLD = "not the gold"
NOTHING = "nothing"


def judge_throws(club: Club, row: Aftermath, key: str, what: str, count: int) -> Throw:
    """Throw sealed dice, and add them to the row."""
    nonce = club.visit.nonce
    faces = tuple(islice(dice_after(row.seed, key, nonce), count))
    return keep(row, Throw(key, what, faces, nonce))


def keep(row: Aftermath, throw: Throw) -> Throw:
    """Add a throw to the row, in place of any under the same key."""
    by_key = {each.key: each for each in row.throws}
    by_key[throw.key] = throw
    row.throws = tuple(by_key.values())
    return throw


@dataclass(frozen=True)
class Wanted:
    """Dice that the player said he would throw himself."""

    key: str
    what: str
    count: int
    typed: tuple[int, ...] = ()


@dataclass
class Page:
    """Where the sequence stops for its player: questions to answer, or dice to type."""

    id: str
    title: str
    asked: list[tuple[Question, tuple[str, ...]]] = field(default_factory=list)
    """Each question, with its answer as it stands."""
    dice: Wanted | None = None
    """The first throw of a step whose dice he is to type, or has typed."""
    reminders: list[str] = field(default_factory=list)
    """Rules that he must apply himself, from the steps since the last page."""


def likeness(page: Page) -> str:
    """The same for two pages only if they ask the same. It can stand in `passed` for an id."""
    questions = [(question.id, list(question.options)) for question, _ in page.asked]
    return f"like {fingerprint([page.id, questions])[:10]}"


class _Pause(Exception):
    """Stops the sequence at a page that its player has not turned."""

    def __init__(self, page: Page) -> None:
        self.page = page


class Replay:
    """The `Player` of the rules, who answers from the row.

    Throws that it makes are added to the row, which its caller must save.
    """

    def __init__(self, club: Club, row: Aftermath, to_the_end: bool = False) -> None:
        """With `to_the_end`, every suggestion is taken and the judge throws what is missing."""
        self._club = club
        self._row = row
        self._to_the_end = to_the_end
        self.side = bands.side_of(club, row)
        self.start: Band
        self.game: Game
        if row.result:
            self.start = replace(row.result.start, rules_version=row.rules_version)
            self.game = bands.as_finished(club, row.result)
        else:
            self.start = bands.band_of(club, row.warband_id, self.side, row.rules_version)
            self.game = bands.game_of(club, self.start, row.warband_id, self.side)
        self._written_in = (
            bands.written_in(club, self.side) if self.side and not row.result else None
        )
        self.rewind()

    def rewind(self) -> "Replay":
        """To run again on new answers, where the roster has not changed."""
        result = self._row.result
        self._asked: list[tuple[Question, tuple[str, ...]]] = []
        self.turned: list[str] = []
        self.pages_turned: list[Page] = []
        self._step_typed: throw_keys.DiceStep | None = None
        self.used: dict[str, int] = {}
        self._reminders_shown = 0
        self.counts = NOT_THE_GOLD if result and not result.pays else EVERYTHING
        self.report: Report = sequence.begin(self.start, self.game)
        self.page = Page(LAST_PAGE, "Check it, then press Finish")
        return self

    def run(self) -> "Replay":
        """Play as far as the first page that is not turned, and leave that in `page`."""
        try:
            self._ask_if_written_in()
            if self.counts != NOTHING:
                sequence.play(self, self.report, self.game)
            self._turn_all_but_one_page(LAST_PAGE, self.page.title)
            self.page.asked = self._asked
        except _Pause as pause:
            self.page = pause.page
        self.page.reminders = self.report.reminders[self._reminders_shown :]
        return self

    def _ask_if_written_in(self) -> None:
        if self._written_in is None:
            return
        experience, gold = self._written_in
        options = {}
        if experience:
            options[NOTHING] = "All of it is in my roster: add nothing"
        if gold:
            options[NOT_THE_GOLD] = "Only its gold is in my roster: add the rest"
        options[EVERYTHING] = "None of it is in my roster: add it all"
        if experience and self._row.throws:  # he began it here, so that is no longer suggested
            options[NOTHING] = options.pop(NOTHING)
        self.counts = pick(self, WRITTEN_IN, "Is this battle in your roster already?", options)
        self.turn_page(WRITTEN_IN, "Your roster has changed since the battle")

    def ask(self, question: Question) -> tuple[str, ...]:
        """His stored answer, or else the suggestion. It goes on the page, unless it is bound."""
        given = self._row.answers.get(question.id)
        answer = tuple(value for value in given or () if value in question.options)
        if not answer and (given is None or question.most == 1):
            answer = question.suggested
        if question.most < _MOST_OPTIONS:  # he may have picked while more were allowed
            answer = answer[: question.most]
        if not self._is_bound(question):
            self._asked.append((question, answer))
        return answer

    def _is_bound(self, question: Question) -> bool:
        """Whether the judge has thrown on its answer, so that it cannot be changed."""
        return any(question.is_bound_by(throw.key) for throw in self._row.throws if throw.nonce)

    def given(self, id: str) -> tuple[str, ...]:
        """What he has volunteered under this id."""
        return self._row.answers.get(id, ())

    def turn_page(self, page: str, title: str, room_for: int = 0) -> None:
        """End a page here if anything was asked, unless `room_for` more questions still fit."""
        fits = room_for and len(self._asked) + room_for <= MENUS_A_PAGE
        if (self._asked and not fits) or page in (sequence.FIRST_PAGE, scenarios.REWARDS_PAGE):
            asked = self._asked
            self._asked = []
            self._stop_at(Page(page, title, asked[:MENUS_A_PAGE]))
            if rest := asked[MENUS_A_PAGE:]:
                self._asked = rest
                self.turn_page(f"{page}, more", title)

    def _turn_all_but_one_page(self, page: str, title: str) -> None:
        while len(self._asked) > MENUS_A_PAGE:
            asked = self._asked[:MENUS_A_PAGE]
            self._asked = self._asked[MENUS_A_PAGE:]
            page = f"before {page}"
            self._stop_at(Page(page, title, asked))

    def _stop_at(self, page: Page) -> None:
        if not (self._to_the_end or self._is_passed(page)):
            raise _Pause(page)
        self.pages_turned.append(page)
        self.turned.append(page.id)
        self._reminders_shown = len(self.report.reminders)

    def _is_passed(self, page: Page) -> bool:
        passed = self._row.passed
        return page.id in passed or (self._row.correcting and likeness(page) in passed)

    def throw(self, key: str, what: str, count: int) -> tuple[int, ...]:
        """If a correction needs more dice than were thrown, only those are added."""
        faces: tuple[int, ...] = ()
        while (more := count - len(faces)) > 0:
            part = self._thrown(f"{key} +{len(faces)}" if faces else key, what, more)
            self.used[part.key] = min(more, len(part.faces))
            faces += part.faces[:more]
        return faces

    def _thrown(self, key: str, what: str, count: int) -> Throw:
        row = self._row
        thrown = row.throw(key)
        if thrown is None and (self._to_the_end or not row.table_dice):
            return judge_throws(self._club, row, key, what, count)
        if thrown is None:
            raise _Pause(Page(f"dice {key}", what, dice=Wanted(key, what, count)))
        # A step's typed dice share one page, on which he can type them again.
        step = throw_keys.step_of(key)
        if not thrown.nonce and step is not self._step_typed:
            self._step_typed = step
            typed = Wanted(key, what, count, thrown.faces[:count])
            self._stop_at(Page(f"dice {key}", what, dice=typed))
        return thrown

"""An aftermath plays by the club's own list, and is corrected under the list that it had."""

from bot.campaign.postbattle import walking
from bot.campaign.postbattle.replay import Replay, judge_throws
from bot.store import _club_lists
from rules.injuries import Injury
from rules.lists import BUNDLED, read_list
from tests.postbattle.game_night import ANNA

LUCKY = """
[[rule]]
name = "Lucky Diggers"
text = "They find two more shards."
step = "exploration"
effects = [{ word = "shards", n = 2 }]

[[rule]]
name = "Tithe"
text = "Give a tenth to the temple."
step = "income"
"""


def use(night, catalogue):
    night.do(ANNA, lambda club: _club_lists.keep(club.books, catalogue))


def test_a_correction_keeps_the_list_that_the_aftermath_was_played_under(night):
    use(night, BUNDLED.with_list(read_list(BUNDLED.list_named("Reikland").source + LUCKY)))
    night.battle()
    row = night.aftermath(ANNA)
    assert row.result.report.shards_found == 4 + 2
    gold = night.gold()
    use(night, BUNDLED)
    assert night.correct(ANNA, row).result.report.shards_found == 4 + 2
    assert night.gold() == gold


def test_a_reminder_is_on_the_page_of_its_step(night):
    use(night, BUNDLED.with_list(read_list(BUNDLED.list_named("Reikland").source + LUCKY)))
    night.battle()
    first = night.do(ANNA, walking.start, None)
    assert first.replay.page.reminders == []
    last = night.walk(ANNA, first)
    assert last.replay.page.reminders == ["Tithe: Give a tenth to the temple."]


def with_rule(*effects):
    rule = f'\n[[rule]]\nname = "Odd"\ntext = "Odd."\neffects = [{", ".join(effects)}]\n'
    return BUNDLED.with_list(read_list(BUNDLED.list_named("Reikland").source + rule))


def test_multiple_injuries_do_not_lead_to_more_of_them(night):
    use(night, with_rule('{ word = "injury_result", what = "recovery", becomes = "multiple" }'))
    night.battle()
    orczy = night.aftermath(ANNA, "Orczy").result.report.band.members[0]
    assert orczy.injuries == (Injury.MULTIPLE, *[Injury.RECOVERY] * 4)


def test_the_dice_are_moved_only_as_often_as_could_matter(night):
    use(night, with_rule(*['{ word = "explore_nudge", n = 6 }'] * 2))
    night.battle()
    night.do(ANNA, walking.start, None)
    pages = night.do(ANNA, lambda club: to_the_end(club).pages_turned)
    moves = [q for page in pages for q, _ in page.asked if q.id.startswith("nudge")]
    assert len(moves) == 30


def to_the_end(club):
    return Replay(club, club.books.aftermaths.get(1), to_the_end=True).run()


def test_a_question_is_not_settled_by_the_die_of_a_warrior_with_a_longer_id(night):
    """Pikes are warrior 6, and a hero who is hired late can be warrior 60."""
    use(night, with_rule('{ word = "lost_on", n = 4, when = "fire" }'))
    night.battle()
    walk = night.do(ANNA, walking.start, None)

    def throw_for_60(club):
        row = club.books.aftermaths.get(1)
        judge_throws(club, row, "injury 60 1", "An injury", 2)
        club.books.aftermaths.save(row)

    night.do(ANNA, throw_for_60)
    assert night.walk(ANNA, walk, "1 of Pikes", until="fire").replay.page.id == "fire 6"

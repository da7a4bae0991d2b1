"""An aftermath plays by the club's own list, and is corrected under the list that it had."""

from bot.campaign.postbattle import walking
from bot.store import _club_lists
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

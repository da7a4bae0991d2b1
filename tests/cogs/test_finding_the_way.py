"""Each card says what it asks, and no private page is a dead end."""

from tests.cogs.test_home import home
from tests.tavern import private, text


async def test_every_button_on_the_home_card_is_answered(pair):
    for player in (pair.anna, pair.olga):
        for label in pair.labels(await home(pair, player)):
            await pair.press(player, await home(pair, player), label)
            assert "I do not know" not in str(pair.sent()), label

"""What players do in the benchmarks. `timed` is given a name, the player, and his action."""

from benchmarks import history
from tests.loopback.players import Player, buttons, until

CHILD = "benchmarks.child"


def club(discord, number):
    return [Player(discord, id, history.place(number), manager=True) for id in history.PLAYERS]


def reads(a, b):
    return {
        "autocomplete": lambda: a.use("challenge", focused="hero", hero="c"),
        "goat": lambda: a.use("goat"),
        "warband show": lambda: a.use("warband show"),
        "hero show": lambda: a.use("hero show", hero=f"Captain {a.id}"),
        "ledger": lambda: a.use("ledger"),
        "standings": lambda: a.use("standings"),
        "todo": lambda: a.use("todo"),
        "log": lambda: a.use("log"),
        "bets": lambda: a.use("bets"),
        "duel list": lambda: a.use("duel list"),
        "wanted": lambda: a.use("wanted"),
        "rivalry": lambda: a.use("rivalry", rival=f"Band {b.id}"),
        "watch record": lambda: a.use("watch record"),
        "battle before": lambda: a.use("battle before", opponent=b),
    }


async def card_of(player, answer, label):
    """The answer itself; or, if that only asked for time, the card once it is posted."""
    if not player.last.deferred:
        return answer
    mention = f"<@{player.rival.id}>"

    def posted():
        public = player.discord.public(player.channel_id)
        return next((m for m in public if label in buttons(m) and mention in m["content"]), None)

    return await until(posted, 120)


async def a_duel(a, b, c, d, timed):
    a.rival = b
    card = await timed("challenge", a, lambda: a.use("challenge", opponent=b, stake=10))
    card = await card_of(a, card, "Decline")
    await timed("accept", b, lambda: b.press(card, "Sword"))
    await timed("bet", c, lambda: c.use("bet", on=f"Captain {a.id}", amount=5))
    await timed("bet", d, lambda: d.use("bet", on=f"Captain {b.id}", amount=5))
    await until(lambda: "Ready" in buttons(card), 120)
    await timed("ready", a, lambda: a.press(card, "Ready"))
    await timed("a whole duel settled", b, lambda: b.press(card, "Ready"))
    await until(lambda: "Every roll" in buttons(card), 120)
    return card


async def a_battle(a, b, timed):
    a.rival = b
    card = await timed("battle report", a, lambda: a.use("battle report", opponent=b))
    card = await card_of(a, card, "Confirm")
    await timed("battle confirmed", b, lambda: b.press(card, "Confirm"))
    await until(lambda: "Aftermath" in buttons(card), 120)
    await timed("verdict", a, lambda: a.press(card, "Report"))
    return card


async def an_aftermath(a, battle, timed):
    page = await timed("aftermath begun", a, lambda: a.press(battle, "Aftermath"))
    await timed("aftermath, a list", a, lambda: a.pick(page, "Who went out", -1))
    while "Next" in buttons(page):
        await timed("aftermath, Next", a, lambda: a.press(page, "Next"))
    await timed("aftermath finished", a, lambda: a.press(page, "Finish"))


async def a_void(a, kind, number, timed):
    asked = {"kind": kind, "number": number, "reason": "a benchmark"}
    preview = await timed(
        f"void of a {kind}, previewed", a, lambda: a.use("organiser void", **asked)
    )
    await timed(f"void of a {kind}", a, lambda: a.press(preview, "Void"))

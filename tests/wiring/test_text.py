"""Players' text stays text, and everything fits. The tavern checks the limits as it closes."""

import re

from markdown_it import MarkdownIt

from cogs.cards.message import plain
from tests.tavern import A_WINS, CAPTURED, PLAIN, text

NASTY = "**b** @everyone <@1> [x](https://e.com) `c`\n# \u202eh"


def test_escaped_text_renders_as_typed():
    markdown = MarkdownIt("gfm-like")
    for typed in (
        "*a* _b_ ~~c~~ `d`",
        "# a",
        "- a",
        "1. a",
        "> a",
        "[a](b)",
        "https://e.com/x",
        "discord.gg/x",
        "a\\",
    ):
        shown = markdown.render(plain(typed)).replace("\u200b", "").replace("&gt;", ">")
        assert shown == f"<p>{typed}</p>\n"


async def test_names_and_insults_stay_text_and_ping_nobody(empty):
    t = empty
    await t.found(t.anna, NASTY, NASTY, NASTY)
    await t.found(t.bruno, "'; DROP TABLE heroes; --", "{a} %s")
    await t.use(t.anna, "hero add", line=f"||x||: {PLAIN}, @here, https://e.com")
    await t.fight(await t.challenge(reason=NASTY), A_WINS, CAPTURED)
    await t.card(t.anna, "captive ransom", hero="{a} %s", price=1)
    await t.organise("decree", warband=NASTY, decree="outlaw", reason=NASTY)
    await t.battle(t.anna, t.bruno)
    for command in ("standings", "wanted", "log", "ledger", "todo", "warband show", "watch record"):
        await t.use(t.anna, command)
    await t.use(t.anna, "challenge", opponent=t.bruno, hero=NASTY + "?x")
    shown = [body.get("content") or "" for body in t.sent()]
    for embed in (embed for body in t.sent() for embed in body.get("embeds") or []):
        shown += [embed["title"], embed.get("description", "")]
        shown += [field[part] for field in embed.get("fields", []) for part in ("name", "value")]
    everything = "\n".join(shown)
    assert everything.count("everyone") > 10
    assert not re.search(r"@everyone|@here|<@1>|://e\.com|\*\*b\*\*|\|\|x|\n# |\u202e", everything)
    assert set(t.pinged()) == {t.anna.id, t.bruno.id}


async def test_the_longest_names_and_forty_warbands_fit(empty):
    t = empty

    def longest(n):
        return f"{n:02}" + "_" * 31 + "🐐" * 31

    players = [t.anna, t.bruno, *(t.join(f"p{n}") for n in range(38))]
    for n, player in enumerate(players):
        await t.found(player, longest(n), longest(n), longest(n), gold=1_000_000)
    items = ", ".join(f"{n}{'*_' * 11}" for n in range(55)) + ", Heavy armour, Step Aside, Sword"
    for player in players[:2]:
        await t.use(player, "hero edit", hero=longest(players.index(player)), add=items)
        await t.use(
            player, "hero add", line=" // ".join(f"{longest(n)}: {PLAIN}" for n in range(50, 90))
        )
    card = await t.challenge(stake=999_999, reason="*" * 200)
    await t.press(t.anna, card, "details")
    await t.press(t.bruno, card, "Sword")
    for n, player in enumerate(players[2:]):
        await t.use(player, "bet", on=longest(n % 2), amount=999_000)
    t.rig([1], [1, 1, 1] * 199, [1, 6, 4, 1, 6], [1, 6, 6], [3, 6] * 6)
    await t.wait(3600)
    assert "more" in text(await t.told())
    await t.press(t.anna, t.last("Record"), "Every roll")
    await t.void("duel", 1)
    for n in range(12):
        await t.organise("decree", warband=longest(n), decree="outlaw", reason="*" * 200)
    battle = await t.card(
        t.anna, "battle report", opponent=t.bruno, third=players[20], fourth=players[21]
    )
    assert (await t.press(t.bruno, battle, "Amend")).modal
    await t.organise("settle", kind="battle", number=1, uphold=True)
    lists = (await t.press(players[20], battle, "claim")).response
    assert (await t.press(players[20], lists, "claim-from")).modal
    data = await (await t.use(t.anna, "warband export")).response.attachments[0].read()
    for command, options in (
        *(
            (name, {})
            for name in (
                "standings",
                "wanted",
                "log",
                "ledger",
                "todo",
                "warband show",
                "duel list",
            )
        ),
        ("battle before", {"opponent": t.bruno}),
        ("hero show", {"hero": longest(0)}),
        ("wanted", {"warband": longest(0)}),
        ("warband import", {"file": ("x", data.replace(b"WS4", b"WS5"))}),
    ):
        assert "went wrong" not in text((await t.use(t.anna, command, **options)).response)
    assert len(await t.anna.autocomplete(t.channel, "ledger", "warband", "")) == 25

"""An organiser gives a whole warband gold and experience."""

from tests.games.organising import catch_up
from tests.tavern import PLAIN, private, text


async def test_everyone_who_can_learn_gains_in_one_post_and_a_void_takes_it_back(whole):
    t = whole
    await t.bring(
        t.carla,
        "Warband: Hunters // Type: Witch Hunters // Gold: 10",
        f"Kurt (Witch Hunter Captain): {PLAIN}, 20 XP, Leader",
        "Mob (3 Zealots): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld7, 1 XP",
        "Old (2 Zealots): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld7, 12 XP",
        "Dogs (2 Warhounds): M6 WS4 BS0 S4 T3 W1 I4 A1 Ld5",
    )
    before = t.warband("Hunters")
    posts = len(t.messages())
    await catch_up(t, "Hunters", gold="90", xp="4")
    (post,) = t.messages()[posts:]
    assert (t.pinged()[-1], t.labels(post)) == (t.carla.id, ["Advances"])
    assert "Reason: joined late" in text(post)
    assert t.gold("Hunters") == [100]
    assert (t.hero("Kurt")["xp"], t.hero("Kurt")["advances_owed"]) == (24, 1)
    assert [t.group(name)["xp"] for name in ("Mob", "Old", "Dogs")] == [5, 14, 0]
    assert "An advance is due: Kurt, Mob, Old." in await t.ask(t.carla, "goat")
    await t.void("catch-up", 1)
    assert t.warband("Hunters") == before


async def test_a_bad_catch_up_gives_nothing(whole):
    t = whole
    assert "Give some gold" in private(await catch_up(t, "Wolves"))
    assert "99" in private(await catch_up(t, "Wolves", gold="5", xp="100"))
    await t.press(t.bruno, await t.challenge(), "Sword")
    assert "duel 1" in private(await catch_up(t, "Wolves", gold="5", xp="2"))
    assert (t.gold("Wolves"), t.hero("Fang")["xp"]) == ([100], 8)


async def test_an_organiser_who_gives_her_own_warband_one_is_said_to(whole):
    t = whole
    await t.found(t.olga, "Owls", "Otto")
    await catch_up(t, "Wolves", gold="10")
    assert "own warband" not in text(t.messages()[-1])
    await catch_up(t, "Owls", gold="500")
    assert "own warband, Owls, is involved" in text(t.messages()[-1])

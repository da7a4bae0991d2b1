"""Five rounds of seven players, to a table that was worked out beforehand."""

import re

from tests.games.organising import catch_up, post_round, set_up_byes, stored_fixtures
from tests.tavern import text

# A win brings 3 points, a draw 1 and a bye 2. Dogs drop out in round 2, and Geese join for round 3.
#
#            1         2         3            4             5          points
#   Reavers  W Wolves  W Crows   L Geese      W (ally)      D Eels     3+3+0+3+1 = 10
#   Wolves   L         bye       W Crows      L             W Geese    0+2+3+0+3 = 8
#   Crows    D Dogs    L         L            W (ally)      W Foxes    1+0+0+3+3 = 7
#   Eels     W Foxes   D Foxes   W walkover   L             D          3+1+3+0+1 = 8
#   Foxes    L         D         did not come W Geese       L          0+1+0+3+0 = 4
#   Geese    -         -         W            L             L          3
#   Dogs     D         retired                                         1
TABLE = [
    ("1", "Reavers", "10", "P5 W3 D1 L1"),
    ("2", "Wolves", "8", "P4 W2 D0 L2 · 1 bye"),
    ("2", "Eels", "8", "P5 W2 D2 L1"),
    ("4", "Crows", "7", "P5 W2 D1 L2"),
    ("5", "Foxes", "4", "P5 W1 D1 L3"),
    ("6", "Geese", "3", "P3 W1 D0 L2"),
    ("7", "Dogs", "1", "P1 W0 D1 L0"),
]


async def test_a_league_with_a_dropout_a_latecomer_a_walkover_and_a_game_of_four(club):
    t = club
    player = {"Reavers": t.anna, "Wolves": t.bruno, "Crows": t.carla, "Dogs": t.dora}

    async def found(name, captain):
        player[name] = t.join(captain.lower())
        await t.found(player[name], name, captain)

    async def play(reporter, *others, result="We won"):
        """From the reporter's /goat."""
        home = (await t.use(player[reporter], "goat")).response
        assert all(name in text(home) for name in others)
        await t.press(player[reporter], home, "Your game")
        await t.choose(player[reporter], home, "Report the game", winner=[result])
        for name in others:
            await t.press(player[name], t.last("Confirm"), "Confirm")

    await found("Eels", "Egon")
    await found("Foxes", "Fritz")
    await set_up_byes(t, points="2", gold="20")

    await post_round(t, ["Reavers", "Wolves"], ["Crows", "Dogs"])
    await play("Reavers", "Wolves")
    await play("Crows", "Dogs", result="A draw")
    await play("Foxes", "Eels", result="Eels won")

    await post_round(t, ["Reavers", "Crows"], ["Wolves", "Dogs"])
    await play("Reavers", "Crows")
    await play("Eels", "Foxes", result="A draw")
    await t.wait(4 * 86400)
    asked = (await t.use(t.dora, "warband retire")).response
    await t.press(t.dora, asked, t.labels(asked)[0])

    await found("Geese", "Greta")
    await catch_up(t, "Geese", gold="60", xp="4")
    await post_round(t, ["Reavers", "Geese"], ["Wolves", "Crows"])
    await play("Geese", "Reavers")
    await play("Wolves", "Crows")
    await play("Eels", "Foxes", result="A walkover: Foxes")

    await post_round(t, ["Reavers", "Wolves", "Crows", "Eels"])
    await play("Reavers", "Wolves", "Crows", "Eels", result="Allies: We and Crows")
    await play("Foxes", "Geese")

    await post_round(t, ["Reavers", "Eels"], ["Wolves", "Geese"])
    await play("Eels", "Reavers", result="A draw")
    await play("Wolves", "Geese")
    await play("Crows", "Foxes")

    standings = text(await t.card(t.anna, "standings"))
    line = r"(\d)\\\. (\w+) · (\d+) pts?\n(.*) · (?:rating \d+|retired)"
    assert re.findall(line, standings) == TABLE
    assert standings.count("retired") == 1
    assert list(stored_fixtures(t)) == ["Wolves"]  # its bye: no game is left open
    assert t.gold("Wolves", "Geese", "Eels") == [120, 160, 100]
    assert [t.warband(name)["scenarios"] for name in ("Eels", "Foxes")] == [4, 4]

from bot.telling import poster


def test_a_name_is_printed_in_its_own_script():
    for name in ("影の軍団", "검은 손", "Чёрная рука", "Ulf 影"):
        assert poster.printable(f"{name} 🐐") == name
    assert poster.draw("影の軍団", [("影", 60)]) != poster.draw("影の軍団", [("光", 60)])


def test_the_rewards_are_never_blank(monkeypatch):
    drawn = poster.draw("Wolves", [])
    monkeypatch.setattr(poster, "_rewards", lambda *_: None)
    assert drawn != poster.draw("Wolves", [])

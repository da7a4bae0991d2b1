"""`twisted-goat lists`."""

from rules.lists import BUNDLED, read_list


def test_it_names_every_list_and_prints_one_that_reads_back(goat):
    assert goat("lists").splitlines() == [kind.name for kind in BUNDLED.lists()]
    assert read_list(goat("lists", "skaven of clan eshin")).key == BUNDLED.list_named("Skaven").key


def test_a_name_of_no_one_list_is_given_the_nearest(goat):
    assert "Reikland Mercenaries" in goat("lists", "Mercenaries", code=2)
    assert "No one list" in goat("lists", "qqqq", code=2)


def test_a_file_is_checked_however_an_editor_saved_it(goat, tmp_path):
    file = tmp_path / "undead.toml"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file.write_text(goat("lists", "Undead"), encoding, newline="\r\n")
        assert "takes the place of the bundled list" in goat("lists", "--check", file)


def test_a_mistake_is_given_its_line(goat, tmp_path):
    lines = goat("lists", "Undead").splitlines()
    wrong = next(number for number, line in enumerate(lines) if line.startswith("fee"))
    lines[wrong] = "fee = -1"
    file = tmp_path / "undead.toml"
    file.write_text("\n".join(lines), "utf-8")
    assert f"line {wrong + 1}:" in goat("lists", "--check", file, code=2).lower()
    assert "No such file" in goat("lists", "--check", tmp_path / "none.toml", code=2)

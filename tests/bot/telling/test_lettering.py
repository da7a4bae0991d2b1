import pytest
from PIL import Image, ImageDraw

from bot.telling import lettering

NAMES = ["خالد بن الوليد", "דוד המלך", "अर्जुन", "สมชาย", "გიორგი", "山田太郎", "김철수", "Ξέρξης"]


def printed(text, anchor="lm"):
    image = Image.new("L", (1600, 200))
    ImageDraw.Draw(image).text((800, 100), text, 255, lettering.font_for(text, 40), anchor)
    return image


@pytest.mark.parametrize("name", NAMES)
def test_a_script_is_set_whole_with_no_help_from_the_host(name, monkeypatch):
    monkeypatch.setattr(lettering, "_on_this_system", lambda char: ())
    assert lettering.settable(name) == name
    assert printed(name).tobytes() != printed("\uffff" * len(name)).tobytes()


@pytest.mark.parametrize(("anchor", "share"), [("lm", 0), ("mm", 0.5), ("rm", 1)])
def test_a_line_of_several_scripts_stands_where_it_is_anchored(anchor, share):
    line = "Ulf 山田 דוד สมชาย"
    length = lettering.font_for(line, 40).getlength(line)
    left, top, right, bottom = printed(line, anchor).getbbox()
    assert lettering.settable(line) == line
    assert (left, right) == pytest.approx((800 - share * length, 800 + (1 - share) * length), abs=6)
    assert 60 < top < 100 < bottom < 140


def test_a_long_line_is_cut_to_its_room():
    face, line = lettering.shortened("山田" * 30, 40, 300)
    assert line.endswith("…")
    assert 250 < face.getlength(line) <= 300

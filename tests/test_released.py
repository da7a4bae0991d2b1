import pytest

from tests.released import FIXTURE, broken, today


def test_everything_released_still_stands():
    assert broken(FIXTURE.read_text("utf-8").splitlines(), today()) == []


@pytest.mark.parametrize(
    ("now", "stands"),
    [
        ("f(a b= c=)", True),
        ("f(a= b=)", True),
        ("f(a b)", False),
        ("f(b= a=)", False),
        ("f(a b= * c)", False),
        ("f(a)", False),
        ("g(a b=)", False),
    ],
)
def test_only_additions_keep_a_promise(now, stands):
    assert (broken(["f(a b=)"], [now]) == []) is stands

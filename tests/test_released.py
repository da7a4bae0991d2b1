import pytest

from tests.released import FIXTURE, broken, released_names, today


def test_everything_released_still_stands():
    facts = [*today(), *released_names()]
    assert broken(FIXTURE.read_text("utf-8").splitlines(), facts) == []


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

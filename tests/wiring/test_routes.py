"""Every control has a handler. The tavern checks those that a test sees; this reads the source."""

import ast
from pathlib import Path

import pytest

from tests.routes import assert_routed, key_types

ROOT = Path(__file__).parents[2]
# Where each of these takes its action.
ACTION_AT = {"Button": 1, "Menu": 1, "Form": 1, "Step": 1, "pager": 0}


def actions_in(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in ACTION_AT:
            place = ACTION_AT[call.func.id]
            given = call.args[place : place + 1]
            given += [keyword.value for keyword in call.keywords if keyword.arg == "action"]
            for action in given:
                either = [action.body, action.orelse] if isinstance(action, ast.IfExp) else [action]
                yield from (each.value for each in either if isinstance(each, ast.Constant))


def test_every_action_that_the_source_names_has_a_handler():
    files = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]
    named = {action for file in files for action in actions_in(file.read_text("utf-8"))}
    assert len(named) > 100
    assert named - set(key_types()) == set()


@pytest.mark.parametrize("id", ["goat:1:detials:1:7", "goat:1:details:1", "goat:1:details:1:7:2"])
def test_a_control_that_no_handler_takes_fails_any_test_that_sees_it(id):
    with pytest.raises(AssertionError):
        assert_routed({"components": [{"components": [{"custom_id": id}]}]})

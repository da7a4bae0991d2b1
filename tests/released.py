"""What programs can depend on, one fact to a line.

`python -m tests.released` appends today's new facts to the fixture, which is never cut.
"""

import ast
import contextlib
import importlib
import inspect
import io
import json
import pkgutil
import re
import tempfile
from enum import Enum
from pathlib import Path

from discord import app_commands

from bot import __main__ as command_line
from bot.campaign.roster import warbands
from cogs.wiring.cog import GoatCog
from tests.bot.campaign.office import Office

FIXTURE = Path(__file__).parent / "fixtures/released.txt"
HERO = "Ulf: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8"


def modules():
    for package in map(importlib.import_module, ("bot", "cogs", "rules")):
        yield package
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield importlib.import_module(found.name)


def own_names(module):
    for node in ast.parse(inspect.getsource(module) or "pass").body:
        targets = getattr(node, "targets", None) or [getattr(node, "target", node)]
        for target in targets:
            for part in getattr(target, "elts", [target]):
                name = getattr(part, "name", None) or getattr(part, "id", "_")
                if not name.startswith("_"):
                    yield name


def parameters(function):
    """`a b c=` for two that are needed and one with a default; `*` before keywords."""
    words = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        words.append(parameter.name + "=" * (variadic or parameter.default is not parameter.empty))
    return " ".join(words)


def members(thing):
    """A class's own members, and those that it inherits from other classes of the project."""
    ours = [base for base in reversed(thing.__mro__) if is_ours(base)]
    return {name: member for base in ours for name, member in vars(base).items()}


def is_ours(thing):
    return inspect.isclass(thing) and thing.__module__.startswith(("bot", "cogs", "rules"))


def describe(path, thing, members_of=vars):
    if inspect.isfunction(inspect.unwrap(thing)) and not inspect.isclass(thing):
        yield f"python {path}({parameters(thing)})"
    elif not is_ours(thing):
        yield f"python {path}"
    elif issubclass(thing, Enum):
        yield from (f"python {path}.{member.name}" for member in thing)
    else:
        built = inspect.isfunction(thing.__init__) or issubclass(thing, tuple)
        yield f"python {path}({parameters(thing)})" if built else f"python {path}"
        for name, member in members_of(thing).items():
            if not name.startswith("_") and inspect.isfunction(member):
                yield from describe(f"{path}.{name}", member)
            elif not name.startswith("_") and isinstance(member, property):
                yield f"python {path}.{name}"


def pinned_names():
    """Each released Python name, as (module, name)."""
    found = re.findall(r"^python ([\w.]+):(\w+)", FIXTURE.read_text("utf-8"), re.MULTILINE)
    return list(dict.fromkeys(found))


def released_names():
    """What the released names are today, reached as a program would reach them."""
    for path, name in pinned_names():
        module = importlib.import_module(path)
        if hasattr(module, name):
            yield from describe(f"{path}:{name}", getattr(module, name), members)


def python_names():
    for module in modules():
        if "._" not in module.__name__:
            for name in own_names(module):
                yield from describe(f"{module.__name__}:{name}", getattr(module, name))


def cogs():
    list(modules())
    return GoatCog.__subclasses__()


def slash_commands():
    for cog in cogs():
        for top in cog.__cog_app_commands__:
            group = isinstance(top, app_commands.Group)
            for command in top.commands if group else [top]:
                name = f"/{command.qualified_name}"
                needed = [option.display_name for option in command.parameters if option.required]
                yield f"command {name}({' '.join(needed)})"
                for option in command.parameters:
                    yield f"option {name} {option.display_name}: {option.type.name}"
                    for choice in option.choices:
                        yield f"choice {name} {option.display_name}: {choice.value}"


def buttons():
    for cog in cogs():
        for handler in vars(cog).values():
            if inspect.isfunction(handler) and "action" in vars(handler):
                keys = list(inspect.signature(handler).parameters.values())[2:]
                yield " ".join(["button", handler.action, *(k.annotation.__name__ for k in keys)])


def flags():
    for name, command in command_line._parser()._subparsers._group_actions[0].choices.items():
        for action in command._actions:
            yield from (f"flag {name} {flag}" for flag in action.option_strings or [action.metavar])


def json_keys():
    def paths(value, path):
        if isinstance(value, dict):
            for key, inner in value.items():
                yield f"{path}.{key}"
                yield from paths(inner, f"{path}.{key}")
        elif isinstance(value, list):
            for inner in value:
                yield from paths(inner, path)

    with tempfile.TemporaryDirectory() as folder:
        roster, office = Path(folder) / "roster.txt", Office(Path(folder) / "goat.db")
        roster.write_text(f"{HERO}\nHenchmen\nPikes (3 Warriors): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7")
        office.do(1, warbands.found, "Wolves", "Reikland", 100, "Ulf")
        office.db.close()
        for arguments in (
            ["duel", HERO, HERO, "--weapon", "sword", "--seed", "1", "--json"],
            ["odds", HERO, HERO, "--weapon", "sword", "--json"],
            ["roster", str(roster), "--json"],
            ["export", "--db", str(office.path)],
        ):
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                command_line.main(arguments)
            yield from paths(json.loads(printed.getvalue()), f"json {arguments[0]} ")


def today():
    found = (*slash_commands(), *buttons(), *flags(), *json_keys(), *python_names())
    return list(dict.fromkeys(found))


def still_called_so(old, new):
    """Whether every call that the old parameters allowed is allowed by the new."""

    def read(text):
        positional, _, keywords = (part.split() for part in text.partition("*"))
        needed = {word for word in positional + keywords if not word.endswith("=")}
        return [w.rstrip("=") for w in positional], {w.rstrip("=") for w in keywords}, needed

    (order, keywords, needed), (new_order, new_keywords, now_needed) = read(old), read(new)
    in_order = new_order[: len(order)] == order
    return in_order and keywords <= {*new_order, *new_keywords} and now_needed <= needed


def broken(pinned, facts):
    calls = {name: rest[:-1] for name, _, rest in (fact.partition("(") for fact in facts)}
    return [
        line
        for line in pinned
        for name, _, rest in [line.partition("(")]
        if name not in calls or (rest and not still_called_so(rest[:-1], calls[name]))
    ]


if __name__ == "__main__":
    known = set(FIXTURE.read_text("utf-8").splitlines())
    with FIXTURE.open("a", encoding="utf-8") as fixture:
        fixture.writelines(f"{fact}\n" for fact in today() if fact not in known)

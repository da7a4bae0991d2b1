"""docs/commands.md is true to the command tree. To renew it: GOAT_RENEW=1 make test"""

import os
from pathlib import Path

from discord import app_commands

PAGE = Path(__file__).parents[2] / "docs/commands.md"
START, END = "<!-- commands -->\n", "<!-- end -->\n"


def row(command):
    def option(p):
        choices = f" ({', '.join(str(c.value) for c in p.choices)})" if p.choices else ""
        return f"`{p.display_name}`{'*' if p.required else ''}{choices}".replace("`*", "`\\*")

    options = ", ".join(map(option, command.parameters))
    return f"| `/{command.qualified_name}` | {command.description} | {options} |\n"


def leaves(bot):
    found = [c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    return sorted(found, key=lambda command: command.qualified_name)


async def test_the_reference_lists_every_command_and_option(empty):
    table = "| Command | Does | Options |\n|---|---|---|\n" + "".join(
        map(row, leaves(empty.env.bot))
    )
    head, _, rest = PAGE.read_text("utf-8").partition(START)
    if os.environ.get("GOAT_RENEW"):
        PAGE.write_text(head + START + table + END + rest.partition(END)[2], "utf-8")
    assert START + table + END in PAGE.read_text("utf-8")


async def test_the_tree_fits_discords_limits_with_nothing_cut_short(empty):
    def size(node):
        parts = [*node.get("options", []), *node.get("choices", [])]
        assert len(parts) <= 25
        assert len(node.get("description", "")) <= 100
        assert not node.get("description", "").endswith(("…", "[...]"))
        return sum(len(str(node.get(key, ""))) for key in ("name", "description", "value")) + sum(
            map(size, parts)
        )

    tree = empty.env.bot.tree
    assert max(size(command.to_dict(tree)) for command in tree.get_commands()) <= 8000
    assert len(tree.get_commands()) <= 100

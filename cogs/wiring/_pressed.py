"""What an interaction says of the control that was pressed, and of the message that it is on."""

import discord

from cogs.cards.message import HOME, ID_PREFIX


def control_id(interaction: discord.Interaction) -> str:
    """That of the button, menu or form. Empty for a command."""
    return str(dict(interaction.data or {}).get("custom_id", ""))


def values(interaction: discord.Interaction) -> list[str]:
    """What was chosen from a menu."""
    picked = dict(interaction.data or {}).get("values")
    return list(map(str, picked)) if isinstance(picked, list) else []


def label(interaction: discord.Interaction) -> str:
    """That of the button that was pressed. Empty for anything else."""
    for control in _controls(interaction.message):
        if isinstance(control, discord.Button) and control.custom_id == control_id(interaction):
            return control.label or ""
    return ""


def message_with_the_menu(interaction: discord.Interaction) -> discord.Message | None:
    """The message that was clicked, if this is a pick from one of its menus."""
    return interaction.message if "values" in (interaction.data or {}) else None


def came_from_home(interaction: discord.Interaction) -> bool:
    """Whether the private message that was pressed is `/goat`'s, or has its way back."""
    clicked = interaction.message
    if not (clicked and clicked.flags.ephemeral):
        return False
    home = f"{ID_PREFIX}:{HOME.action}"
    return any(str(control.custom_id).startswith(home) for control in _controls(clicked))


def _controls(message: discord.Message | None) -> list[discord.Button | discord.SelectMenu]:
    rows = message.components if message else []
    return [control for row in rows for control in getattr(row, "children", ())]

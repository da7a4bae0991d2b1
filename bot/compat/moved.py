"""Where each released module and name has gone. Entries are added, and never removed.

`old.module` maps to the module's present path. `module:name` maps to the module that now defines
that name, where `module` is the present path of the one that used to.
"""

MOVED: dict[str, str] = {
    "bot.campaign.table_duels:read_dice": "bot.campaign.typed_dice",
}

"""Whether a control's id would reach a handler, as the switchboard routes it."""

import inspect
from functools import cache

from bot.discovery import import_all
from cogs.wiring.cog import GoatCog


@cache
def key_types():
    """For each action that has a handler, the types of the keys that it takes."""
    import_all("cogs")
    return {
        handler.action: [key.annotation for key in keys_of(handler)]
        for cog in GoatCog.__subclasses__()
        for _, handler in inspect.getmembers(cog, inspect.isfunction)
        if "action" in vars(handler)
    }


def keys_of(handler):
    _self, _talk, *keys = inspect.signature(handler).parameters.values()
    return keys


def assert_routed(body):
    """Every button, menu and form in something that the bot sent."""
    rows = body.get("components") or []
    ids = [control["custom_id"] for row in rows for control in row.get("components", [])]
    if "custom_id" in body:
        ids.append(body["custom_id"])
    for id in ids:
        _goat, _version, action, _campaign, *keys = id.partition("~")[0].split(":")
        assert action in key_types(), f"nothing handles {id}"
        assert len(keys) == len(key_types()[action]), f"{id} has the wrong number of keys"

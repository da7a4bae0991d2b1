"""The fillable PDF roster sheet whose fields are named, as in `Hero0 WS`."""

import io
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.rosters._words import stats_from
from bot.rosters.cells import blank
from bot.rosters.notes import lists_entry
from bot.rosters.roster import Reading, Roster, Unreadable
from rules.items import Kind, identify

_WARBANDS_FIELDS = {
    "name": "warband name",
    "type": "warband type",
    "gold": "gold crowns",
    "shards": "treasure",
    "stash": "stored equipment",
}
_SKILL_LISTS = ("combat", "shooting", "academic", "strength", "speed", "special")
_UNTICKED = ("", "/Off")
_PYPDF_LIMITS = {
    **{f"{way}_maximum_output_length": 2**20 for way in ("zlib", "lzw", "run_length", "brotli")},
    "zlib_maximum_recovery_input_length": 50_000,
    "stream_decoding_work_maximum_length": 2 * 2**20,
    "form_fields_maximum_entries": 5000,
}


@dataclass(frozen=True)
class _Panel:
    """The part of the sheet for one hero or group."""

    where: str
    boxes: dict[str, str]
    stats: dict[str, str]


def read(data: bytes) -> Roster:
    """The roster in a filled-in sheet. Any other PDF is refused, and told what it is."""
    fields = _fields(data)
    if not _panel_numbers(fields, "hero"):
        what = "a form whose fields are only numbered" if fields else "a printout or a scan"
        raise Unreadable(
            f"this PDF is {what}, with no fields named for heroes, so I cannot tell what is what."
            " Send the roster builder's own file instead"
        )
    reading = Reading()
    for what, name in _WARBANDS_FIELDS.items():
        if name in fields:
            reading.state(what, fields[name], f"“{name}”")
    for panel in _filled_panels(fields, "hero"):
        _add_hero(reading, panel)
    for panel in _filled_panels(fields, "henchmen"):
        _add_group(reading, panel)
    return reading.finish()


def _fields(data: bytes) -> dict[str, str]:
    """The text in each of the form's fields, by its name in lower case."""
    import pypdf  # large, and most hosts never see a PDF

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # a player's file is no news to the host
    try:
        with pypdf.apply_configuration(None, **_PYPDF_LIMITS):
            found = pypdf.PdfReader(io.BytesIO(data)).get_fields() or {}
        return {name.casefold(): str(field.get("/V") or "") for name, field in found.items()}
    except Exception as error:  # pypdf raises anything at all on a damaged file
        raise Unreadable("the PDF is damaged or locked") from error


def _panel_numbers(fields: dict[str, str], rank: str) -> list[int]:
    found = (re.fullmatch(rf"{rank}(\d{{1,3}}) name", name) for name in fields)
    return sorted(int(name[1]) for name in found if name)


def _filled_panels(fields: dict[str, str], rank: str) -> Iterator[_Panel]:
    for number in _panel_numbers(fields, rank):
        prefix = f"{rank}{number} "
        boxes = {
            name.removeprefix(prefix): text
            for name, text in fields.items()
            if name.startswith(prefix)
        }
        stats = stats_from({name: text for name, text in boxes.items() if name not in _SKILL_LISTS})
        if not all(map(blank, [boxes["name"], *stats.values()])):
            yield _Panel(f"{rank} {number + 1}", boxes, stats)


def _add_hero(reading: Reading, panel: _Panel) -> None:
    boxes = panel.boxes
    items = []
    for box in ("skills spells", "equipment", "injuries"):
        items += _entries(boxes.get(box, ""))
    ticked = [name for name in _SKILL_LISTS if boxes.get(name, "") not in _UNTICKED]
    items += lists_entry(", ".join(ticked))
    reading.add(
        panel.where,
        boxes["name"],
        panel.stats,
        unit=boxes.get("type"),
        xp=boxes.get("total xp"),
        items=items,
    )


def _add_group(reading: Reading, panel: _Panel) -> None:
    boxes = panel.boxes
    # Players write their henchmen's names in Special too, so only known rules are taken from it.
    rules = filter(_known, _entries(boxes.get("special", "")))
    reading.add_group(
        panel.where,
        boxes["name"],
        panel.stats,
        count=boxes.get("number"),
        unit=boxes.get("type"),
        xp=boxes.get("groupxp"),
        items=[*_entries(boxes.get("equipment", "")), *rules],
    )


def _known(text: str) -> bool:
    return identify(text).kind is not Kind.UNKNOWN


def _entries(box: str) -> list[str]:
    """A box's lines, without the rule's own text that players copy after a name and a colon."""
    entries = []
    for line in box.splitlines():
        name, _, rest = line[:1000].partition(":")
        is_explained = len(rest) > 40 or not _known(line[:200])
        entries.append(name if is_explained else line)
    return entries

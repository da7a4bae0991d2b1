"""The fillable PDF roster sheet whose fields are named, as in `Hero0 WS`."""

import io
import logging
import re
from collections.abc import Iterator

from bot.rosters.cells import blank
from bot.rosters.notes import lists_entry
from bot.rosters.roster import Reading, Roster, Unreadable
from rules.hero import STATS
from rules.items import Kind, identify

_STATED = {
    "name": "warband name",
    "type": "warband type",
    "gold": "gold crowns",
    "shards": "treasure",
    "stash": "stored equipment",
}
_SKILL_LISTS = ("combat", "shooting", "academic", "strength", "speed", "special")
_UNTICKED = ("", "/Off")
_LIMITS = {
    **{f"{way}_maximum_output_length": 2**20 for way in ("zlib", "lzw", "run_length", "brotli")},
    "zlib_maximum_recovery_input_length": 50_000,
    "stream_decoding_work_maximum_length": 2 * 2**20,
    "form_fields_maximum_entries": 5000,
}


def _fields(data: bytes) -> dict[str, str]:
    import pypdf  # large, and most hosts never see a PDF

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # a player's file is no news to the host
    try:
        with pypdf.apply_configuration(None, **_LIMITS):
            found = pypdf.PdfReader(io.BytesIO(data)).get_fields() or {}
        return {name.casefold(): str(field.get("/V") or "") for name, field in found.items()}
    except Exception as error:  # pypdf raises anything at all on a damaged file
        raise Unreadable("the PDF is damaged or locked") from error


def _names(box: str) -> list[str]:
    """Players copy a rule's whole text after its name and a colon."""
    lines = []
    for line in box.splitlines():
        name, _, rest = line[:1000].partition(":")
        explained = len(rest) > 40 or identify(line[:200]).kind is Kind.UNKNOWN
        lines.append(name if explained else line)
    return lines


def read(data: bytes) -> Roster:
    fields = _fields(data)
    if not _numbered(fields, "hero"):
        what = "a form whose fields are only numbered" if fields else "a printout or a scan"
        raise Unreadable(
            f"this PDF is {what}, with no fields named for heroes, so I cannot tell what is what."
            " Send the roster builder's own file instead"
        )
    reading = Reading()
    for what, name in _STATED.items():
        if name in fields:
            reading.state(what, fields[name], f"“{name}”")
    for where, boxes, stats in _filled_in(fields, "hero"):
        lists = (boxes.get(name, "") for name in ("skills spells", "equipment", "injuries"))
        items = [item for box in lists for item in _names(box)]
        items += lists_entry(
            ", ".join(n for n in _SKILL_LISTS if boxes.get(n, "") not in _UNTICKED)
        )
        reading.add(where, boxes["name"], stats, boxes.get("type"), boxes.get("total xp"), items)
    for where, boxes, stats in _filled_in(fields, "henchmen"):
        # Players write their henchmen's names in Special too.
        special = [
            n for n in _names(boxes.get("special", "")) if identify(n).kind is not Kind.UNKNOWN
        ]
        items = [*_names(boxes.get("equipment", "")), *special]
        count, unit, xp = (boxes.get(name) for name in ("number", "type", "groupxp"))
        reading.add_group(where, boxes["name"], stats, count, unit, xp, items)
    return reading.finish()


def _numbered(fields: dict[str, str], rank: str) -> list[int]:
    found = (re.fullmatch(rf"{rank}(\d{{1,3}}) name", name) for name in fields)
    return sorted(int(name[1]) for name in found if name)


def _filled_in(
    fields: dict[str, str], rank: str
) -> Iterator[tuple[str, dict[str, str], dict[str, str | None]]]:
    for number in _numbered(fields, rank):
        prefix = f"{rank}{number} "
        boxes = {n.removeprefix(prefix): text for n, text in fields.items() if n.startswith(prefix)}
        stats = {stat: boxes.get(stat.casefold()) for stat in STATS}
        if not all(map(blank, [boxes["name"], *stats.values()])):
            yield f"{rank} {number + 1}", boxes, stats

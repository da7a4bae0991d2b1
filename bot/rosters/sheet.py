"""The fillable PDF roster sheet whose fields are named, as in `Hero0 WS`."""

import io
import logging
import re

from bot.rosters.cells import blank
from bot.rosters.roster import Reading, Roster, Unreadable
from rules.hero import STATS
from rules.items import Kind, identify


def _fields(data: bytes) -> dict[str, str]:
    import pypdf  # large, and most hosts never see a PDF

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # a player's file is no news to the host
    try:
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
    found = (re.fullmatch(r"hero(\d{1,3}) name", name) for name in fields)
    numbers = sorted(int(name[1]) for name in found if name)
    if not numbers:
        raise Unreadable("this PDF has no fields named for heroes; it may be flattened, or a scan")
    reading = Reading()
    for what, name in (("name", "warband name"), ("type", "warband type"), ("gold", "gold crowns")):
        reading.state(what, fields.get(name), f"“{name}”")
    for number in numbers:
        prefix = f"hero{number} "
        boxes = {n.removeprefix(prefix): text for n, text in fields.items() if n.startswith(prefix)}
        stats = {stat: boxes.get(stat.casefold()) for stat in STATS}
        if all(map(blank, [boxes["name"], *stats.values()])):
            continue
        lists = (boxes.get(name, "") for name in ("skills spells", "equipment", "injuries"))
        items = [item for box in lists for item in _names(box)]
        where = f"hero {number + 1}"
        reading.add(where, boxes["name"], stats, boxes.get("type"), boxes.get("total xp"), items)
    return reading.finish()

"""One made-up warband in every format."""

import io
import json
import zipfile
from xml.sax.saxutils import quoteattr

import openpyxl
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from rules.hero import STATS, Hero, Profile

HEROES = (
    Hero(
        "Jürgen d'Arc",
        Profile(4, 5, 4, 3, 3, 1, 4, 2, 8),
        "Captain",
        23,
        True,
        items=("Step Aside", "Helmet"),
    ),
    Hero("Pieter", Profile(4, 2, 2, 3, 3, 1, 3, 1, 6), "Youngblood", 0, items=("Dagger", "Dagger")),
)
LINES = """Warband: The Hand
Type: Reikland
Gold: 47
Jürgen d'Arc (Captain): M4 WS5 BS4 S3 T3 W1 I4 A2 Ld8, 23 XP, Leader, Step Aside, Helmet
Pieter (Youngblood): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6, 0 XP, 2x Dagger
"""
ROWS = [
    ["Warband:", "The Hand"],
    ["Type: Reikland"],
    ["Gold", 47],
    ["Name", "Type", *STATS, "XP", "Leader", "Skills", "Equipment"],
    ["Jürgen d'Arc", "Captain", 4, 5, 4, 3, 3, 1, 4, 2, 8, 23, "yes", "Step Aside", "Helmet"],
    ["Pieter", "Youngblood", 4, 2, 2, 3, 3, 1, 3, 1, 6, 0, "", "", "2x Dagger"],
]
TOOLHEIM = """warband: The Hand (Reikland)
gc: 47 # after the tavern
heros:
    - hero: Jürgen d'Arc(Captain) [23XP]
      stats: M4, WS5, BS4, S3, T3, W1, I4, A2, Ld8, Sv-
      skilllists: Combat, Speed
      # wish list: Dodge
      rules: Leader, Step Aside
      weapons:
      armour: ["Helmet"]

    - hero: "Pieter (Youngblood) [0XP]"
      stats: M4, WS2, BS2, S3, T3, W1, I3, A1, Ld6, Sv6+
      weapons:
        - Dagger
        - Dagger
henchmen:
    - group: Mob (3 Warrior) [0XP]
      stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7
notes:
    - hero: Otto (back soon) (Champion) [8XP]
      stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
"""


def table(mark=",", rows=ROWS):
    return "\n".join(mark.join(map(str, row)) for row in rows) + "\n"


def workbook(rows=ROWS):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes on the season"])
    sheet = book.create_sheet("Heroes")
    for row in rows:
        sheet.append(row)
    book.save(out)
    return out.getvalue()


def zipped(data, name="roster.ros"):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return out.getvalue()


def _entries(hero):
    return ["Leader"] * hero.leader + list(hero.items)


def companion(dialect):
    long = [
        "movement",
        "weaponskill",
        "ballisticskill",
        "strength",
        "toughness",
        "wounds",
        "initiative",
        "attacks",
        "leadership",
    ]

    def warrior(hero, is_hero=True):
        stats, names = dict(hero.profile.items()), _entries(hero)
        if dialect == "A":
            stats = dict(zip(long, stats.values(), strict=True)) | {
                "attacks": f"{hero.profile.A}(+1*)"
            }
            lists = {"skilllists": ["Combat"]} if is_hero else {}
            return {
                "name": hero.name,
                "type": hero.unit,
                "xp": hero.xp,
                "stats": stats,
                "rules": [{"name": n} for n in names],
                **lists,
            }
        if dialect == "B":
            return {
                "name": hero.name,
                "type": hero.unit,
                "xp": hero.xp,
                **stats,
                "hero": is_hero,
                "skills": ["Combat"],
                "equipment": "List",
                "rules": [{"rule": n} for n in names],
            }
        gear = [{"EquipmentName": n, "Quantity": names.count(n)} for n in dict.fromkeys(names)]
        return {
            "Name": hero.name,
            "WarriorType": hero.unit,
            "Experience": hero.xp,
            **{s.upper(): n for s, n in stats.items()},
            "Hero": int(is_hero),
            "TotalCost": 0,
            "Equipment": gear,
        }

    warriors = [*map(warrior, HEROES), warrior(HEROES[1], False)]
    return json.dumps(
        {
            "name": "The Hand",
            "faction": "Reikland",
            "cash": 47,
            "units" if dialect == "A" else "warriors": warriors,
        },
        indent=1,
    )


def pdf(prefix="Hero"):
    values = {
        "Warband Name": "The Hand",
        "Warband Type": "Reikland",
        "Gold Crowns": 47,
        f"{prefix}2 Name": "",
    }
    for n, hero in enumerate(HEROES):
        skills = "\r\r".join(_entries(hero)).replace(
            "Aside", "Aside: he avoids a wound on a 5, after armour, every single time"
        )
        boxes = {
            "Name": hero.name,
            "Type": hero.unit,
            "Total XP": hero.xp or "",
            "Skills Spells": skills,
        }
        values |= {
            f"{prefix}{n} {box}": value for box, value in (*boxes.items(), *hero.profile.items())
        }
    writer, out = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    fields = ArrayObject(
        writer._add_object(
            DictionaryObject(
                {
                    NameObject("/FT"): NameObject("/Tx"),
                    NameObject("/T"): TextStringObject(name),
                    NameObject("/V"): TextStringObject(str(value)),
                }
            )
        )
        for name, value in values.items()
    )
    writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): fields})
    writer.write(out)
    return out.getvalue()


def upgrade(name, *children, **more):
    return {"name": name, "type": "upgrade", "number": 1, "selections": list(children)} | more


def model(hero, category="Heroes", **more):
    stats = [{"name": stat.upper(), "$text": str(n)} for stat, n in hero.profile.items()]
    skills = upgrade("Skills", upgrade("Dodge", group="Disabled Skills"), upgrade("+1 WS"))
    gear = upgrade("Starting Equipment (Heroes)", *map(upgrade, _entries(hero)))
    return {
        "name": hero.unit,
        "customName": hero.name,
        "type": "model",
        "number": 1,
        "categories": [{"name": category}],
        "profiles": [{"name": "Capitain", "typeName": "Model", "characteristics": stats}],
        "selections": [skills, gear, *[upgrade("Experience", number=hero.xp)] * bool(hero.xp)],
    } | more


def recruit(*selections, system="Mordheim", hired=()):
    stash = upgrade("Stash", upgrade("Gold", number=47))
    selections = selections or [*map(model, HEROES), model(HEROES[1], "Henchmen"), stash]
    forces = [
        {"catalogueName": "Reikland (1a)", "selections": list(selections)},
        {"catalogueName": "Characters", "selections": list(hired)},
    ]
    return {"name": "The Hand", "gameSystemName": system, "forces": forces}


def as_xml(node, tag="roster"):
    plain = {k: v for k, v in node.items() if not isinstance(v, list) and k != "$text"}
    if tag == "roster":
        plain["xmlns"] = "http://www.battlescribe.net/schema/rosterSchema"
    inner = ""
    for name, children in node.items():
        if isinstance(children, list):
            singular = name.replace("ries", "rys")[:-1]
            inner += f"<{name}>{''.join(as_xml(child, singular) for child in children)}</{name}>"
    attributes = "".join(f" {name}={quoteattr(str(value))}" for name, value in plain.items())
    return f"<{tag}{attributes}>{inner}{node.get('$text', '')}</{tag}>"


TEXTS = {
    "lines": LINES,
    "csv": table(),
    "semicolons": table(";"),
    "tsv": table("\t"),
    "toolheim": TOOLHEIM,
    **{f"companion {dialect}": companion(dialect) for dialect in "ABC"},
    "ros": as_xml(recruit()),
    "new recruit": json.dumps({"roster": recruit()}),
}
FILES = {name: text.encode() for name, text in TEXTS.items()} | {
    "xlsx": workbook(),
    "pdf": pdf(),
    "rosz": zipped(TEXTS["ros"]),
}

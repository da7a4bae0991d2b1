"""The cards and the form for a club's own prices and warband lists."""

from collections.abc import Sequence

from bot.telling._list_words import list_summary, price_lines
from cogs.cards.forms import Answers, Box, Form
from cogs.cards.message import GOLD, HOME, Button, File, Menu, Message, embed, plain, within
from rules.lists import BUNDLED, Catalogue, ClubPrices, WarbandList, write_prices

_BOXES = ("text", "text-2", "text-3", "text-4")
_ROOM_IN_A_BOX = 3800
"""Discord allows 4,000 characters. The rest is left for the organiser's new lines."""
_MOST_PRICES_SHOWN = 25
_EDIT_PRICES = Button("Edit prices", "club-prices")


def prices_form(club: ClubPrices) -> Form:
    """It holds the present lines, in more boxes than one if they are many."""
    texts = [""]
    for line in write_prices(club).splitlines(keepends=True):
        if len(texts[-1]) + len(line) > _ROOM_IN_A_BOX:
            texts.append("")
        texts[-1] += line
    hint = "One to a line, such as Light armour: 10, Banned: Crimson Shade or Starting gold: 550"
    boxes = [
        Box(
            "text",
            "Prices, bans and starting gold",
            default=texts[0],
            hint=hint,
            required=False,
            long=True,
        )
    ]
    for id, text in zip(_BOXES[1:], texts[1:], strict=False):
        boxes.append(Box(id, "More lines", text, required=False, long=True))
    return Form("The club's prices", "club-priced", (), boxes)


def prices_typed(answers: Answers) -> str:
    """What all the boxes of `prices_form` hold."""
    return "\n".join(filter(None, map(answers.text, _BOXES)))


def prices_saved(catalogue: Catalogue) -> Message:
    """Every line that is in force, as it was understood."""
    shown, files = _prices(catalogue.club)
    footer = "What is already paid or agreed stays as it is."
    if catalogue.club.starting_gold is not None:
        footer += " A list that usually starts with 600 gc gets 100 gc more than the starting gold."
    if catalogue.club.banned:
        footer += " What is banned is not offered, and a roster that has it gets a warning."
    card = embed("Saved. The club's prices are:", shown, colour=GOLD, footer=footer)
    return Message(card=card, rows=[[_EDIT_PRICES, HOME]], files=files)


def _prices(club: ClubPrices) -> tuple[str, list[File]]:
    """Their lines for a card, and a file of them all if they are too many to show."""
    lines = [plain(line) for line in price_lines(club)]
    if not lines:
        return "The same as in the lists.", []
    if len(lines) <= _MOST_PRICES_SHOWN:
        return "\n".join(lines), []
    rest = f"…and {len(lines) - _MOST_PRICES_SHOWN} more, in the file."
    file = File("prices.txt", write_prices(club).encode())
    return "\n".join([*lines[:_MOST_PRICES_SHOWN], rest]), [file]


def overview(catalogue: Catalogue, *, for_organiser: bool) -> Message:
    """The club's prices and own lists. Anyone may download a list, and an organiser drop it."""
    prices, files = _prices(catalogue.club)
    own = {kind.name: kind.name for kind in catalogue.own_lists}
    sections = [("The club's own lists", within(map(plain, own)) or "None.")]
    rows: list[list[Button | Menu]] = []
    if own:
        rows.append([Menu("Download a list", "club-list-file", (), own)])
    if own and for_organiser:
        rows.append([Menu("Drop a list", "club-list-drop", (), own)])
    if for_organiser:
        how = (
            "1. Download one: `/organiser list` with `type`.\n"
            "2. Edit the file in any text editor.\n"
            "3. Upload it: `/organiser list` with `file`."
        )
        sections.append(("To change a list, or add one", how))
        rows.append([_EDIT_PRICES, HOME])
    else:
        rows.append([HOME])
    card = embed("The club's prices", prices, sections, GOLD)
    return Message(card=card, rows=rows, files=files)


def file_of(kind: WarbandList) -> File:
    """The list as it was written."""
    name = kind.key if kind.key.isascii() and kind.key.isidentifier() else "list"
    return File(f"{name}.toml", kind.source.encode())


def download(kind: WarbandList) -> Message:
    """A list's file, and how to make it the club's own."""
    said = (
        f"The list of **{plain(kind.name)}**. An organiser can edit it in any text editor, and"
        " upload it with `/organiser list`. Keep its `name` to replace this list in your club,"
        " or change it to add a new type of warband."
    )
    return Message(said, files=[file_of(kind)])


def uploaded(kind: WarbandList, warnings: Sequence[str]) -> Message:
    """What was understood of a list that has been saved."""
    if BUNDLED.list_with_key(kind.key):
        place = "It takes the place of the usual list in this club."
    else:
        place = "It is a new type of warband in this club."
    said = "\n".join([f"{plain(list_summary(kind))}. {place}", *(f"⚠️ {w}." for w in warnings)])
    sections = [
        (heading, within(plain(f"{c.name}: {c.fee} gc") for c in kind.classes if c.hero is hero))
        for heading, hero in (("Heroes", True), ("Henchmen", False))
    ]
    footer = "Warriors who are already hired keep their profiles, gear and experience."
    card = embed("The list is saved", said, sections, GOLD, footer)
    return Message(card=card, rows=[[Button("Prices and lists", "club-lists"), HOME]])

"""The public line of a run of edits, and the private reply to each edit after its first."""

from bot.campaign.roster.edits import RunView
from bot.store.edits import RosterEdit
from bot.store.records import Kind
from cogs.cards.drawings import draws
from cogs.cards.lists import hire_captain
from cogs.cards.message import Button, Message, clip, plain, ways_on

_LONGEST_LABEL = 38


def undo_button(edit: RosterEdit) -> Button:
    """It says what it will undo, if that fits without cutting a name."""
    label = f"Undo · {edit.before.what}"
    if len(label) > _LONGEST_LABEL:
        label = "Undo · the last change"
    return Button(label, "undo", (edit.id,))


def buttons(view: RunView) -> list[Button]:
    """The mends on offer, a new captain if one is needed, and Undo."""
    row = ways_on(view.steps)
    if view.leaderless:
        row.append(hire_captain(view.warband, view.captain_fee))
    if view.undo:
        row.append(undo_button(view.undo))
    return row


@draws(Kind.EDIT)
def public_line(view: RunView) -> Message:
    """As many of the latest edits as fit, with those that were undone struck through."""
    parts: list[str] = []
    room = 1900
    for edit in reversed(view.edits):
        text = clip(plain(edit.text), 900)
        room -= len(text.encode("utf-16-le")) // 2 + 5
        if room < 0:
            parts.append("(More in /log.)")
            break
        parts.append(f"~~{text}~~" if edit.undone else text)
    return Message(f"✏️ {' '.join(reversed(parts))}", rows=[buttons(view)])


def reply(view: RunView) -> Message:
    """Only what has just been done, since the public line is further up the channel."""
    return Message(last_words(view), rows=[buttons(view)])


def last_words(view: RunView) -> str:
    """Of the edit just made or, after an Undo, just taken back."""
    standing = [edit.id for edit in view.edits if not edit.undone]
    undone = [edit for edit in view.edits if edit.id > max(standing, default=0)]
    return clip(f"Undone: {plain(undone[0].text)}" if undone else plain(view.edits[-1].text), 1900)

"""Forms, remembered for a while, so that one which is refused can be opened again as it was typed.

Discord sends back only a form's values, so the form itself is kept from when it is handed out.
None of this is stored: a restart loses it, and nothing else.
"""

from dataclasses import dataclass, replace

from bot.telling.record import fingerprint
from cogs.cards.forms import Answers, Box, Choice, Form, Upload
from cogs.cards.message import PLAIN, PRIMARY, Button, Message

_KEPT_FOR = 3600  # seconds
_MOST_KEPT = 200


@dataclass(frozen=True)
class Kept:
    """A form of one player's."""

    form: Form
    modal_id: str
    form_for: int | None
    """The warband that an organiser was acting for when it was first opened."""
    at: float

    @property
    def key(self) -> str:
        """The same each time that this form is opened, and short enough for a button's id."""
        return fingerprint([self.form.action, self.form.keys])[:10]


class KeptForms:
    """Each player's open form, and those of his that were refused."""

    def __init__(self) -> None:
        self._open: dict[int, Kept] = {}
        self._refused: dict[tuple[int, str], Kept] = {}

    def hand_out(self, user_id: int, kept: Kept) -> None:
        """Note the form that he has in front of him. Discord shows one at a time."""
        self._open.pop(user_id, None)
        self._open[user_id] = kept
        self._tidy(kept.at)

    def take_in(self, user_id: int, modal_id: str) -> Kept | None:
        """The form that he has just sent. What he typed in it before is forgotten."""
        kept = self._open.get(user_id)
        if kept is None or kept.modal_id != modal_id:
            return None
        self._refused.pop((user_id, kept.key), None)
        return kept

    def refuse(self, user_id: int, kept: Kept, said: Answers, now: float) -> None:
        """Keep it with his answers in it."""
        fields = [_answered(field, said) for field in kept.form.fields]
        form = replace(kept.form, fields=fields)
        self._refused[user_id, kept.key] = replace(kept, form=form, at=now)
        self._tidy(now)

    def refused(self, user_id: int, key: str, now: float) -> Kept | None:
        """His refused form with this key, if it is still kept."""
        self._tidy(now)
        return self._refused.get((user_id, key))

    def _tidy(self, now: float) -> None:
        self._open = {
            user_id: kept
            for user_id, kept in list(self._open.items())[-_MOST_KEPT:]
            if kept.at > now - _KEPT_FOR
        }
        self._refused = {
            key: kept
            for key, kept in list(self._refused.items())[-_MOST_KEPT:]
            if kept.at > now - _KEPT_FOR
        }


def with_way_back(refusal: Message, kept: Kept) -> Message:
    """With the button that opens the form again, below any that clear the way for it."""
    style = PLAIN if any(refusal.rows) else PRIMARY
    button = Button("Back to the form", "form-again", (kept.key,), style)
    return replace(refusal, rows=[*refusal.rows, [button]])


def _answered(field: Box | Choice | Upload, said: Answers) -> Box | Choice | Upload:
    if isinstance(field, Box):
        return replace(field, default=said.text(field.id))
    if isinstance(field, Choice):
        return replace(field, chosen=said.chosen(field.id))
    return field  # Discord cannot put a file back into a form

"""A muster that is being changed, and how it is stored again."""

from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.importing import imports
from bot.campaign.importing.previews import Preview
from bot.campaign.roster.muster_choices import Choices, models_of
from bot.store.records import Step
from rules.hero import Hero


class MusterDraft:
    """Change `roster` and `at`, and then call `keep`."""

    def __init__(self, club: Club, draft_id: int) -> None:
        draft = club.books.drafts.get(draft_id)
        kind = club.catalogue.list_named(draft.roster.type or "") if draft.roster else None
        home = [Step("Home", "goat")]
        if draft.user_id != club.visit.user_id or not (draft.roster and draft.muster):
            raise Refusal("That muster was already saved or cancelled.", steps=home)
        if kind is None:
            raise Refusal(
                f"The club no longer has a list for {draft.roster.type}. Muster another warband.",
                steps=home,
            )
        self._club = club
        self._draft = draft
        self.roster = draft.roster
        self.at = draft.muster
        self.choices = Choices(kind, club.catalogue)
        self.type = kind.name

    def names(self) -> list[str]:
        """Of its heroes, then of its groups."""
        return [model.name for model in models_of(self.roster)]

    def put(self, model: Hero) -> None:
        """In place of the hero or group of the same name."""
        heroes = (model if hero.name == model.name else hero for hero in self.roster.heroes)
        groups = (
            replace(group, model=model) if group.model.name == model.name else group
            for group in self.roster.henchmen
        )
        self.roster = replace(self.roster, heroes=tuple(heroes), henchmen=tuple(groups))

    def keep(self, untouched: bool = False) -> Preview:
        """Store it, with the gold that it has left."""
        gold = self.choices.gold_left(self.roster, self.at.prices)
        self._draft.roster = replace(self.roster, gold=gold)
        self._draft.muster = replace(self.at, untouched=untouched)
        self._club.books.drafts.save(self._draft)
        return imports.look(self._club, self._draft.id)

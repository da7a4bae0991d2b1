"""An entry's effects, spelt out in the words that a list's file uses for them."""

from rules._reading import DuelEffect, Entry


def entry_words(entry: Entry) -> str:
    """Such as `ward (n 5, when pistol per_hit)`."""
    said = [_effect_words(effect) for effect in entry.effects]
    if entry.save:
        said.insert(0, f"save {entry.save}+")
    return "; ".join(said)


def _effect_words(effect: DuelEffect) -> str:
    figures = []
    for field, value in effect._asdict().items():
        if field == "stats":
            figures += [f"{stat} {change:+}" for stat, change in value]
        elif value and field != "word":
            shown = " ".join(value) if isinstance(value, tuple) else value
            figures.append(f"{field} {shown}")
    if not figures:
        return effect.word
    return f"{effect.word} ({', '.join(figures)})"

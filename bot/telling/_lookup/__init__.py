"""Looking a name up in the lists: `topics` finds what it means, and `articles` describes it."""

from bot.telling._lookup.articles import Answer, Article, look_up
from bot.telling._lookup.topics import labels_like, types_like

__all__ = ["Answer", "Article", "labels_like", "look_up", "types_like"]

from bot.campaign.events import kinds
from bot.store.records import Kind
from cogs.cards.drawings import drawing_of


def test_every_kind_is_declared_and_drawn():
    with_cards = [kind for kind in Kind if kind is not Kind.NOTICE]
    assert [card.kind for card in kinds.cards()] == list(Kind)
    assert len({drawing_of(kind) for kind in with_cards}) == len(with_cards)

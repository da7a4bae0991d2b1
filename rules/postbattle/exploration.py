"""Step 3: the exploration dice, from the first throw to the ones that count.

The player keeps up to six of his dice, re-rolls what his aids allow, and then moves a die by one
for each warrior who can do that.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from rules.items import identify
from rules.lists import Rule, Word
from rules.names import stem
from rules.postbattle import _maps, lingering
from rules.postbattle._lists import Lists
from rules.postbattle._supplies import RABBITS_FOOT
from rules.postbattle.band import Band, Member, Report
from rules.postbattle.places import PLACES
from rules.postbattle.player import Player, Question, pick

Faces = tuple[int, ...]
MOST_KEPT = 6
MAP = _maps.MAP
FIRST_THROW = "explore"
"""The stored key of the exploration dice."""

_SHARDS_FROM = (1, 6, 12, 18, 25, 31, 36)  # a shard for each that the total reaches
_MOST_COMPARED = 14  # keeps the number of ways to choose six dice small
_MOST_MOVES = 5 * MOST_KEPT  # enough to turn any dice into any others
_REROLL = "reroll"

_EYE = "All-seeing Eye of Numas"
_PENDULUM = "Wyrdstone pendulum"
_TAROT = "Tarot cards"
_AIDS = frozenset(map(stem, (RABBITS_FOOT, MAP, _EYE, _PENDULUM, _TAROT)))
_AIDING_WORDS = (Word.EXPLORE_DICE, Word.EXPLORE_PICK, Word.EXPLORE_REROLL, Word.EXPLORE_NUDGE)


def is_an_aid(text: str, lists: Lists) -> bool:
    """Whether this entry of a roster can add, re-roll or move an exploration die."""
    ungraded, _, _ = text.partition(" (")
    known_as = identify(text, catalogue=lists.catalogue).name
    if stem(ungraded) in _AIDS or stem(known_as) in _AIDS:
        return True
    entry = lists.catalogue.entry(text, lists.type)
    return isinstance(entry, Rule) and any(each.word in _AIDING_WORDS for each in entry.effects)


def shards_for(faces: Faces) -> int:
    """The shards of wyrdstone that these dice find."""
    total = sum(faces)
    return len([least for least in _SHARDS_FROM if total >= least])


def multiple(faces: Faces) -> tuple[int, int] | None:
    """The size and face of the biggest set of like dice, if any. Of equal sets, the higher."""
    sets = [(size, face) for face, size in Counter(faces).items() if size > 1]
    return max(sets, default=None)


def in_words(faces: Faces) -> str:
    """Such as `2 2 5 6: 3 shards, Shop`."""
    shards = shards_for(faces)
    noun = "shard" if shards == 1 else "shards"
    words = f"{' '.join(map(str, sorted(faces)))}: {shards} {noun}"
    if found := multiple(faces):
        words += f", {PLACES[found].name}"
    return words


def _rank(faces: Faces) -> tuple[int, tuple[int, ...], int, Faces]:
    """Higher for the better throw: more shards, then the rarer place, then the higher total."""
    return shards_for(faces), multiple(faces) or (), sum(faces), faces


def _best_first(choices: Iterable[Faces]) -> dict[str, str]:
    """Options for choosing between sets of dice. An answer is the faces, such as `2256`."""
    distinct = {tuple(sorted(faces)) for faces in choices}
    ranked = sorted(distinct, key=_rank, reverse=True)
    return {"".join(map(str, faces)): in_words(faces) for faces in ranked}


def _faces_of(answer: str) -> Faces:
    return tuple(int(digit) for digit in answer)


def explore(player: Player, report: Report) -> None:
    """Set the report's dice, and add the shards that they find to the warband's."""
    band = report.band
    faces = _throw_and_keep(player, report)
    if faces:
        faces = _reroll(player, band, faces)
        faces = _nudge(player, band, faces)
    report.dice = tuple(sorted(faces))
    report.shards_found = shards_for(faces)
    if faces:
        report.shards_found += sum(effect.n for effect in band.shared_effects(Word.SHARDS))
    band.shards += report.shards_found


def _dice_earned(report: Report) -> int:
    band = report.band
    dice = 1 if report.won else 0
    for searcher in band.searchers():
        dice += 2 if band.has(searcher, _EYE) else 1
    for member in band.fighters():
        dice += sum(effect.n for effect in band.effects(member, Word.EXPLORE_DICE))
    return dice


def _throw_and_keep(player: Player, report: Report) -> Faces:
    band = report.band
    earned = _dice_earned(report)
    if not earned:
        return ()

    to_throw = earned
    if lingering.STRAGGLER in band.lingering:
        to_throw += 1
        band.lingering = tuple(each for each in band.lingering if each != lingering.STRAGGLER)
    thrown = player.throw(FIRST_THROW, "Exploration", to_throw)
    pools = [thrown]
    if seer := next((m for m in band.fighters() if band.effects(m, Word.EXPLORE_PICK)), None):
        # Such a hero throws two dice and keeps either. The first of the pool counts as that hero's.
        (second,) = player.throw("augur", f"The second die of {seer}", 1)
        pools.append((second, *thrown[1:]))

    to_keep = min(MOST_KEPT, earned)
    options = _best_first(
        kept for pool in pools for kept in combinations(pool[:_MOST_COMPARED], to_keep)
    )
    # After an amendment adds a die, those that he has re-rolled are still among the ones kept.
    rerolled = Counter(_face_named_by(answer) for answer in _rerolls_chosen(player))
    keeping_them = {
        answer: label for answer, label in options.items() if rerolled <= Counter(_faces_of(answer))
    }
    options = keeping_them | options
    report.dice = tuple(sorted(thrown))  # shown while he chooses
    chosen = pick(player, "keep", "Which dice do you keep?", options, binds="then ")
    player.turn_page("keep", "Exploration")
    return _faces_of(chosen)


def _rerolls_allowed(player: Player, band: Band) -> int:
    """Count the warband's aids. This uses up its maps, and throws for its pendulums."""
    searchers = band.searchers()
    rerolls = len([m for m in searchers if band.has(m, RABBITS_FOOT) and not m.used_his_luck])
    for member in band.fighters():
        for effect in band.effects(member, Word.EXPLORE_REROLL):
            models = (member.count or 1) if "each" in effect.options else 1
            rerolls += effect.n * models
    if lingering.ENTRANCE in band.lingering:
        rerolls += 1
    rerolls += _maps.use(player, band)
    for member in searchers:
        if band.has(member, _PENDULUM):
            what = f"{member}: Leadership test for the pendulum"
            if sum(player.throw(f"pendulum {member.key}", what, 2)) <= member.hero.profile.Ld:
                rerolls += 1
    return rerolls


def _rerolls_chosen(player: Player) -> list[str]:
    """His stored answers. Each names a die by its place among the faces, as `0 of (1, 4, 4)`."""
    return [answer for answer in player.given(_REROLL) if answer != "none"]


def _face_named_by(answer: str) -> int:
    position, _, faces = answer.partition(" of ")
    return int(re.findall(r"\d", faces)[int(position)])


def _dice_by_answer(player: Player, faces: Faces) -> dict[str, int]:
    """The answer that names each die. One that he has chosen keeps it, if other dice change."""
    dice = {f"{position} of {faces}": face for position, face in enumerate(faces)}
    chosen = _rerolls_chosen(player)
    for answer in chosen:
        if answer in dice:
            continue
        face = _face_named_by(answer)
        if alike := next((name for name in dice if dice[name] == face and name not in chosen), ""):
            dice = {(answer if name == alike else name): dice[name] for name in dice}
    return dice


def _reroll(player: Player, band: Band, faces: Faces) -> Faces:
    allowed = _rerolls_allowed(player, band)
    if not allowed:
        return faces

    dice = _dice_by_answer(player, faces)
    options = {answer: f"Re-roll a {face}" for answer, face in dice.items()}
    suggested: tuple[str, ...] = ()
    if allowed == 1:  # a question with one answer cannot be left blank
        options = {"none": "Re-roll none", **options}
        suggested = ("none",)
    if faces.count(1) == 1:  # a lone 1 can only get better
        suggested = tuple(answer for answer, face in dice.items() if face == 1)

    prompt = "You may re-roll one die" if allowed == 1 else f"You may re-roll up to {allowed} dice"
    chosen = player.ask(
        Question(_REROLL, prompt, options, suggested=suggested, most=allowed, binds="then ")
    )
    player.turn_page("reroll", f"Exploration dice {in_words(faces)}")

    kept = tuple(face for answer, face in dice.items() if answer not in chosen)
    if len(kept) == len(faces):
        return faces
    return kept + player.throw("then reroll", "Exploration re-rolls", len(faces) - len(kept))


def _with_one_die_moved(faces: Faces) -> dict[str, Faces]:
    """Each move, such as `2>3`, with the faces that it gives."""
    return {
        f"{face}>{moved}": (*faces[:position], moved, *faces[position + 1 :])
        for position, face in enumerate(faces)
        for moved in (face + 1, face - 1)
        if 1 <= moved <= 6
    }


def _nudge(player: Player, band: Band, faces: Faces) -> Faces:
    """Let each warrior who can do so move one die up or down by one."""
    for member, key, by_tarot in islice(_moves_allowed(band), _MOST_MOVES):
        faces = _move_a_die(player, member, key, faces, by_tarot)
    player.turn_page("nudge", "Exploration")
    return faces


def _moves_allowed(band: Band) -> Iterator[tuple[Member, str, bool]]:
    """Who may make each, the id of its question, and whether it takes a Tarot test."""
    for member in band.fighters():
        certain = sum(effect.n for effect in band.effects(member, Word.EXPLORE_NUDGE))
        key = f"nudge {member.key}"
        if certain or band.has(member, _TAROT):
            yield member, key, not certain
        for number in range(2, certain + 1):
            yield member, f"{key} {number}", False


def _move_a_die(player: Player, member: Member, key: str, faces: Faces, by_tarot: bool) -> Faces:
    """An answer names the move, so that it stands if an amendment adds or takes another die."""
    moves = {"none": faces, **_with_one_die_moved(faces)}
    results = {move: tuple(sorted(moved)) for move, moved in moves.items()}
    order = sorted(results, key=lambda move: _rank(results[move]), reverse=True)
    prompt = f"{member} may change one die by +1 or -1"
    if by_tarot:
        # The Tarot test was taken at the table, so no change is what is suggested.
        order.sort(key=lambda move: move != "none")
        prompt = f"If the Tarot test was passed, {prompt}"
    answers = {}
    for move in order:
        as_faces = "".join(map(str, results[move]))  # as rules version 2 stored the answer
        answers[as_faces if as_faces in player.given(key) else move] = results[move]
    options = {answer: in_words(result) for answer, result in answers.items()}
    player.turn_page(key, "Exploration", room_for=1)
    return answers[pick(player, key, prompt, options, binds="then at ")]

"""Step 3: the exploration dice, from the first throw to the ones that count."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from rules.names import stem
from rules.postbattle import lingering
from rules.postbattle.band import Band, Member, Report
from rules.postbattle.places import PLACES
from rules.postbattle.player import Player, Question, pick
from rules.roster.classes import class_of, type_key
from rules.roster.hired_swords import terms_of

Faces = tuple[int, ...]
MOST_KEPT = 6
_SHARDS_FROM = (1, 6, 12, 18, 25, 31, 36)
MAP = "Mordheim map"
# What a map turns out to be on a D6, its re-rolls, and whether one search uses it up.
_MAPS = {1: "fake", 2: "vague", 3: "vague", 4: "of the catacombs", 5: "accurate", 6: "master"}
_MAP_REROLLS = {"vague": (1, True), "accurate": (3, True), "master": (1, False)}


def shards_for(faces: Faces) -> int:
    return sum(sum(faces) >= least for least in _SHARDS_FROM)


def multiple(faces: Faces) -> tuple[int, int] | None:
    """The size and face of the biggest set; between equal sets, the higher."""
    best = max(((n, face) for face, n in Counter(faces).items()), default=(0, 0))
    return best if best[0] > 1 else None


def _worth(faces: Faces) -> tuple[int, tuple[int, int], int]:
    return shards_for(faces), multiple(faces) or (0, 0), sum(faces)


def in_words(faces: Faces) -> str:
    found, shards = multiple(faces), shards_for(faces)
    place = f", {PLACES[found].name}" if found else ""
    return f"{' '.join(map(str, sorted(faces)))}: {shards} shard{'s' * (shards != 1)}{place}"


def _best_first(choices: Iterable[Faces]) -> dict[str, str]:
    distinct = sorted({tuple(sorted(faces)) for faces in choices}, key=lambda f: (_worth(f), f))
    return {"".join(map(str, faces)): in_words(faces) for faces in reversed(distinct)}


def explore(player: Player, report: Report) -> None:
    """Sets the report's dice, and adds their shards to the warband's."""
    band = report.band
    faces = _keep(player, report)
    if faces:
        faces = _nudge(player, band, _reroll(player, band, faces))
    report.dice = tuple(sorted(faces))
    report.shards_found = shards_for(faces) + (bool(faces) and type_key(band.type) == "dwarfs")
    band.shards += report.shards_found


def _keep(player: Player, report: Report) -> Faces:
    band, searchers = report.band, report.band.searchers()
    count = (
        len(searchers) + report.won + sum(band.has(m, "All-seeing Eye of Numas") for m in searchers)
    )
    if not count:
        return ()
    straggler = lingering.STRAGGLER in band.lingering
    band.lingering = tuple(each for each in band.lingering if each != lingering.STRAGGLER)
    pools = [player.throw("explore", "Exploration", count + straggler)]
    if any((unit := class_of(m.hero, band.type)) and unit.name == "Augur" for m in searchers):
        pools.append((*player.throw("augur", "The Augur's second die", 1), *pools[0][1:]))
    kept = min(MOST_KEPT, count)
    options = _best_first(some for pool in pools for some in combinations(pool[:14], kept))
    report.dice = tuple(sorted(pools[0]))
    chosen = pick(player, "keep", "Which dice to keep", options, binds="then ")
    player.turn_page("keep", "Exploration")
    return tuple(map(int, chosen))


def _reroll(player: Player, band: Band, faces: Faces) -> Faces:
    searchers = band.searchers()
    aids = sum(
        band.has(m, name) for m in searchers for name in ("Wyrdstone Hunter", "Rabbit's foot")
    )
    aids += (lingering.ENTRANCE in band.lingering) + _maps(player, band)
    for member in searchers:
        if band.has(member, "Wyrdstone pendulum"):
            test = player.throw(
                f"pendulum {member.key}", f"{member}: Leadership, for the pendulum", 2
            )
            aids += sum(test) <= member.hero.profile.Ld
    if not aids:
        return faces
    # A lone 1 can only get better.
    options = {f"{n} of {faces}": f"Re-roll a {face}" for n, face in enumerate(faces)}
    worthless = [
        key for key, face in zip(options, faces, strict=True) if (face, faces.count(1)) == (1, 1)
    ]
    prompt = f"Re-roll up to {aids} of {in_words(faces)}"
    options = options if aids > 1 else {"none": "Re-roll none", **options}
    suggested = tuple(worthless or ["none"] * (aids == 1))
    chosen = player.ask(Question("reroll", prompt, options, suggested, aids, binds="then "))
    player.turn_page("reroll", f"Exploration: {in_words(faces)}")
    kept = [face for n, face in enumerate(faces) if f"{n} of {faces}" not in chosen]
    again = len(faces) - len(kept)
    return (*kept, *(player.throw("then reroll", "Exploration re-rolls", again) if again else ()))


def _maps(player: Player, band: Band) -> int:
    """Their re-rolls. A map's worth is rolled when it is first used."""
    rerolls = 0
    for owner in (None, *band.heroes()):
        items = list(owner.hero.items if owner else band.stash)
        for n, text in enumerate(items):
            if stem(text) == stem(MAP):
                (die,) = player.throw(
                    f"map {owner.key if owner else 0} {n}", "What the map is worth", 1
                )
                text = items[n] = f"{MAP} ({_MAPS[die]})"
            grade = text.casefold().removeprefix(f"{MAP.casefold()} (").removesuffix(")")
            gives, used_up = (
                _MAP_REROLLS.get(grade, (0, False)) if grade != text.casefold() else (0, False)
            )
            rerolls += gives if used_up or owner is None or not owner.fell else 0
            items[n] = "" if used_up else text
        if owner:
            owner.hero = replace(owner.hero, items=tuple(filter(None, items)))
        else:
            band.stash = tuple(filter(None, items))
    return rerolls


def _may_nudge(band: Band, member: Member) -> str | None:
    """Why he may move a die by one, if he may."""
    if not member.fought:
        return None
    kind = terms_of(member.hero)
    if (kind and kind.name == "Elf Ranger") or band.has(member, "Resource Hunter"):
        return f"{member} may move a die by 1"
    if band.has(member, "Tarot cards"):
        return f"If the Tarot test was passed, {member} may move a die by 1"
    return None


def _nudge(player: Player, band: Band, faces: Faces) -> Faces:
    for member in band.living():
        if why := _may_nudge(band, member):
            moved = [
                (*faces[:n], face + by, *faces[n + 1 :])
                for n, face in enumerate(faces)
                for by in (1, -1)
                if 1 <= face + by <= 6
            ]
            options = _best_first([faces, *moved])
            if "Tarot" in why:  # the bot cannot know of the test, so it suggests no change
                options = _best_first([faces]) | options
            player.turn_page(f"nudge {member.key}", "Exploration", room_for=1)
            chosen = pick(player, f"nudge {member.key}", why, options, binds="then at ")
            faces = tuple(map(int, chosen))
    player.turn_page("nudge", "Exploration")
    return faces

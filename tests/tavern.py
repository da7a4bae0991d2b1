"""The real bot on simcord with a real SQLite file. Only this module knows simcord.

Name a control by its action, which never changes: `"confirm"`, or `"badge:1"` for the one whose
last key is 1. The start of its label finds it too, which suits the labels that are fixed names.
"""

import contextlib
import itertools
import re
from types import SimpleNamespace

import discord
import simcord

from bot.app import create_bot
from bot.campaign import audit
from bot.store.database import snapshot
from tests import blank
from tests.limits import assert_files_fit, assert_fits, assert_no_form_id_repeats
from tests.routes import assert_routed

# simcord polls for a bot that has gone quiet, and at its own 50 ms that is most of a test's time.
_POLL = 0.003
simcord.Env.settle.__defaults__ = None, _POLL
simcord.Env._settle_internal.__kwdefaults__["idle"] = _POLL

_MOST_PAGES = 40  # so that a Next which does nothing fails its test, and does not hang it

PLAIN = "M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8"
# Sword duels between equal heroes, won with the first blow: first turn, who strikes first,
# a hit that cannot be parried, a wound, and out of action. The Serious Injury roll follows.
A_WINS, B_WINS = [1, 1, 6, 4, 6], [1, 6, 6, 4, 6]
RECOVERS, DIES, CAPTURED, PITS = [4, 1], [1, 1], [6, 1], [6, 5]

REAVERS = (
    "Warband: Reavers // Type: Reikland // Gold: 100",
    f"Orczy (Mercenary Captain): {PLAIN}, 20 XP, Leader, Sword, Helmet",
    "Axel (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 8 XP",
    "Bert (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 8 XP",
    "Curt (Youngblood): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6",
    "Dolf (Youngblood): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6",
    "Pikes (3 Warriors): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, Sword",
    "Bows (2 Marksmen): M4 WS3 BS4 S3 T3 W1 I3 A1 Ld7",
)
WOLVES = (
    "Warband: Wolves // Type: Reikland // Gold: 100",
    f"Ulf (Mercenary Captain): {PLAIN}, 20 XP, Leader, Sword",
    "Fang (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 8 XP",
    "Pack (4 Warriors): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, 5 XP, Spear",
)


def text(message):
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.title or "", embed.description or "", embed.footer.text or ""]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
    return as_read("\n".join(parts))


def as_read(markdown):
    """Without bold, and with each command that can be tapped as its name."""
    return re.sub(r"<(/[a-z -]+):\d+>", r"\1", markdown).replace("**", "")


def action_of(control):
    return control["custom_id"].split(":")[2]


def does(control, wanted):
    """Whether it has this action, and ends in any keys that are given after it."""
    action, colon, keys = wanted.partition(":")
    return action_of(control) == action and control["custom_id"].endswith(colon + keys)


def named(controls, wanted):
    """Those with this action or, if there are none, those whose label or prompt begins so."""
    by_action = [control for control in controls if does(control, wanted)]
    return by_action or [
        control
        for control in controls
        if control.get("label", control.get("placeholder")).startswith(wanted)
    ]


def private(result):
    """The text of a reply that only its sender sees."""
    reply = result.response
    assert reply.ephemeral
    return text(reply)


def as_answered(result):
    """The reply to a pick follows the edit that clears its menu. This makes it the `response`."""
    replies = result.followups
    was_an_edit = replies and result._interaction.response_kind.value == "update"
    if was_an_edit and replies[0].ephemeral:
        return SimpleNamespace(response=replies[0], followups=[], modal=None)
    return result


class Tavern:
    def __init__(self, env, path, monkeypatch):
        self.env, self.path, self._monkeypatch = env, path, monkeypatch
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("tavern")
        self.anna, self.bruno, self.carla, self.dora = map(
            self.join, ("anna", "bruno", "carla", "dora")
        )
        self.managers = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.olga = self.join("olga", self.managers)

    def join(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    @property
    def the_bot(self):
        return simcord.UserHandle(self.env, self.env.backend.bot_user)

    # Giving commands, and using what a card offers.

    async def use(self, player, command, /, **options):
        return await player.slash(self.channel, command, **options)

    async def card(self, player, command, /, **options):
        reply = (await self.use(player, command, **options)).response
        assert not reply.ephemeral, text(reply)
        return reply

    async def ask(self, player, command, /, **options):
        return private(await self.use(player, command, **options))

    async def organise(self, command, /, **options):
        return await self.use(
            self.olga, f"organiser {command}", **{"reason": "a mistake"} | options
        )

    async def press(self, player, message, label):
        return await player.click(message, custom_id=self.button(message, label))

    async def pick(self, player, message, prompt, *labels):
        """From the menu with this action or prompt, the options whose labels begin so."""
        found = named(self.menus(message), prompt)
        assert found, f"no menu {prompt}: {text(message)}"
        menu = found[0]
        values = [option_value(menu["options"], label) for label in labels]
        return as_answered(await player.select(message, values, custom_id=menu["custom_id"]))

    async def fill(self, player, message, label, **values):
        form = await self.press(player, message, label)
        assert form.modal, text(form.response)
        return await player.submit_modal(form, values)

    async def choose(self, player, message, label, **answers):
        """Fill a form in as a player sees it: a list's options are given by their labels."""
        form = await self.press(player, message, label)
        assert form.modal, text(form.response)
        values = {}
        for part in (field["component"] for field in form.modal["components"]):
            id = part["custom_id"]
            if "options" not in part:
                values[id] = answers.pop(id, part.get("value") or "")
            elif id in answers:
                values[id] = [option_value(part["options"], each) for each in answers.pop(id)]
            else:
                values[id] = [option["value"] for option in part["options"] if option["default"]]
        assert not answers
        return await player.submit_modal(form, values)

    async def behind(self, player, card):
        """The private page behind a card's Details."""
        return (await self.press(player, card, "Details")).response

    async def details(self, card):
        return private(await self.press(self.dora, card, "Details"))

    async def dispute(self, player, message, label="Dispute"):
        return await self.fill(player, message, label, reason="not so")

    # What a slow phone, an old card or a crowd can send.

    async def press_stale(self, player, message, custom_id):
        """Press a button that the card no longer shows, as a slow phone can."""
        stored = self.env.backend.messages[message_channel(message)][message.id]
        shown = stored.components
        button = {"type": 2, "style": 2, "label": "old", "custom_id": custom_id}
        stored.components = stale = [{"type": 1, "components": [button]}]
        result = await player.click(message, custom_id=custom_id)
        if stored.components is stale:
            stored.components = shown
        return result

    async def pick_stale(self, player, message, custom_id, value):
        """As `press_stale`, for a menu."""
        stored = self.env.backend.messages[message_channel(message)][message.id]
        shown = stored.components
        menu = {"type": 3, "custom_id": custom_id, "options": [{"label": "old", "value": value}]}
        stored.components = [{"type": 1, "components": [menu]}]
        result = as_answered(await player.select(message, [value], custom_id=custom_id))
        if "'old'" in str(stored.components):
            stored.components = shown
        return result

    async def send_old_form(self, player, form, custom_id, **values):
        """Send an open form under the id that an earlier release gave it."""
        form._interaction.modal["custom_id"] = custom_id
        return await player.submit_modal(form, values)

    async def all_at_once(self, presses):
        """Hold the gateway back while the buttons are pressed, then let everything through."""
        backend, held = self.env.backend, []
        emit, backend.emit = backend.emit, lambda *event: held.append(event)
        results = [await self.press(*press) for press in presses]
        backend.emit = emit
        for event in held:
            emit(*event)
        await self.env.settle()
        return results

    # The dice, the clock and the process.

    def rig(self, *faces):
        """The next duels and verdicts throw these faces, and then ones."""
        dice = itertools.chain(*faces, itertools.repeat(1))
        for module in ("duelling.duels", "outlaws.verdicts"):
            self._monkeypatch.setattr(f"bot.campaign.{module}.dice_for", lambda *_: dice)

    def rig_aftermath(self, **faces):
        """The judge's throws whose keys begin so; any other die is as near to dull as can be."""

        def dice(seed, key, nonce):
            rigged = (v for k, v in faces.items() if key.startswith(k.replace("_", " ")))
            dull = "44" if key.startswith(("injury", "advance")) else "123456"
            return itertools.cycle(map(int, next(rigged, dull).replace(" ", "")))

        self._monkeypatch.setattr("bot.campaign.postbattle.replay.dice_after", dice)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, after=0):
        await self.env.bot.close()
        self.env.backend.advance_clock(after)
        await self.env.restart_bot(create_bot(self.path))
        await self.env.settle()

    # Whole steps of play, for tests that are about what comes next.

    async def found(self, player, name, captain, type="Reikland Mercenaries", **options):
        return await self.card(
            player, "warband create", name=name, type=type, captain=captain, **options
        )

    async def preview(self, player, *lines):
        return (await self.use(player, "warband import", text=" // ".join(lines))).response

    async def bring(self, player, *lines):
        """Found a warband from hero lines, with its roster living here."""
        seen = await self.preview(player, *lines)
        await self.press(player, seen, "import-home")
        await self.press(player, seen, "Save")

    async def roster(self, player):
        return (await self.use(player, "warband show")).response

    async def shop(self, player, owner):
        """The shop's card, for this warrior or for `The stash`."""
        card = await self.roster(player)
        await self.press(player, card, "buy")
        await self.pick(player, card, "shop-whose", f"For: {owner}")
        return card

    async def buy(self, player, owner, gear, price=""):
        """Type it into the shop. Returns the shop's card, or the refusal."""
        card = await self.shop(player, owner)
        bought = await self.fill(player, card, "shop-type", other=gear, price=str(price))
        return bought.response

    async def challenge(self, **options):
        return await self.card(self.anna, "challenge", **{"opponent": self.bruno} | options)

    async def fight(self, card, *faces, players=None):
        """Accept with swords, have both press Ready, and sit out any last call."""
        first, second = players or (self.anna, self.bruno)
        self.rig(*faces)
        await self.press(second, card, "Sword")
        await self.press(first, card, "Ready")
        await self.press(second, card, "Ready")
        await self.wait(70)
        return self.last("Record")

    async def told(self):
        """The last result, once its beats are over."""
        await self.wait(10)
        return self.last("Record")

    async def table_duel(self, injury, **options):
        """anna's hero beats bruno's with real dice, and bruno confirms it."""
        told = {"opponent": self.bruno, "winner": "my hero", "crowd_die": 1} | options
        card = await self.card(self.anna, "duel record", injury=injury, **told)
        await self.press(told["opponent"], card, "Confirm")
        return card

    async def battle(self, reporter, opponent, **options):
        card = await self.card(reporter, "battle report", opponent=opponent, **options)
        await self.press(opponent, card, "Confirm")
        return card

    async def aftermath(self, player, *fell, **options):
        """Its first page, with these marked as out of action."""
        page = (await self.use(player, "aftermath", **options)).response
        if fell:
            await self.pick(player, page, "Who went out", *fell)
        return page

    async def finish(self, player, page):
        """Take every suggestion from here on."""
        for _ in range(_MOST_PAGES):
            if "Next" not in self.labels(page):
                break
            await self.press(player, page, "Next")
        return await self.press(player, page, "Finish")

    async def void(self, kind, number):
        preview = (await self.organise("void", kind=kind, number=number)).response
        assert "Void" in self.labels(preview), text(preview)
        await self.press(self.olga, preview, "Void")

    # What Discord shows, and what was sent to it.

    def messages(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def last(self, label):
        """The newest public message with a button of this action or label."""
        newest_first = reversed(self.messages())
        return next(m for m in newest_first if label in self.labels(m) + self.actions(m))

    def said(self, channel=None):
        return "\n".join(map(text, self.messages(channel)))

    def ever_said(self):
        """The plain text of all that was sent, with the pings that have been deleted since."""
        return "\n".join(body.get("content") or "" for body in self.sent())

    def sent(self):
        """The body of each message, edit, form and list of choices."""
        bodies = (body for kind, _, body in self.env.backend.transcript if kind == "HTTP")
        return [body.get("data") or body for body in bodies if isinstance(body, dict)]

    def pinged(self):
        """Edits notify nobody, and are the bodies that list attachments to keep."""
        return [
            int(user)
            for body in self.sent()
            if "attachments" not in body or body["attachments"]
            for user in (body.get("allowed_mentions") or {}).get("users", [])
        ]

    def shown(self, message):
        """The text of a private message, as its last edit left it."""
        stored = self.env.backend.messages[message_channel(message)][message.id]
        return as_read(str([stored.content, stored.embeds]))

    def labels(self, message):
        return [button["label"].split(" · ")[0] for button in self._buttons(message)]

    def actions(self, message):
        return [action_of(button) for button in self._buttons(message)]

    def button(self, message, label):
        found = named(self._buttons(message), label)
        assert found, f"no {label} among {self.labels(message)}: {text(message)}"
        return found[0]["custom_id"]

    def menus(self, message):
        stored = self.env.backend.messages[message_channel(message)][message.id]
        return [part for part in self._parts(stored) if "options" in part]

    def _buttons(self, message):
        stored = self.env.backend.messages[message_channel(message)][message.id]
        return [part for part in self._parts(stored) if "label" in part]

    def _parts(self, stored):
        return [part for row in stored.components for part in row["components"]]

    # What is stored.

    def export(self):
        with snapshot(self.path) as db:
            return audit.export(db)["campaigns"]

    def warband(self, name):
        return [w for campaign in self.export() for w in campaign["warbands"] if w["name"] == name][
            -1
        ]

    def gold(self, *names):
        return [self.warband(name)["gold"] for name in names or ("Reavers", "Wolves")]

    def heroes(self, warband):
        return {hero["name"]: hero for hero in self.warband(warband)["heroes"]}

    def hero(self, name):
        return next(
            h
            for c in self.export()
            for w in c["warbands"]
            for h in w["heroes"]
            if h["name"] == name
        )

    def group(self, name):
        groups = (g for c in self.export() for w in c["warbands"] for g in w["henchmen"])
        return next((group for group in groups if group["name"] == name), None)


def option_value(options, label):
    found = [option["value"] for option in options if option["label"].startswith(label)]
    assert found, f"no {label} among {[option['label'] for option in options]}"
    return found[0]


def message_channel(message):
    return getattr(message, "channel_id", None) or message.channel.id


@contextlib.asynccontextmanager
async def open_tavern(path, monkeypatch):
    """Every test ends by checking the books, and the size and buttons of all the bot sent."""
    # Not simcord.run(), which must end in the task that began it; a fixture does not.
    env = simcord.Env(create_bot(blank.unless_there(path)), settle_timeout=30)
    await env.start()
    try:
        tavern = Tavern(env, path, monkeypatch)
        await env.settle()
        yield tavern
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    with snapshot(path) as db:
        assert audit.check(db) == []
    assert_no_form_id_repeats(tavern.sent())
    stored = (message for channel in env.backend.messages.values() for message in channel.values())
    assert_files_fit(file["size"] for message in stored for file in message.attachments)
    for body in tavern.sent():
        assert_fits(body)
        assert_routed(body)

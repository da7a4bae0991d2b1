"""One interaction, from its use case to its answer. Every error becomes a reply here."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.campaign import posts
from bot.campaign.club import Club, Refusal, Visit
from bot.campaign.desk import Served
from bot.campaign.organising import seasons
from bot.store.posts import Post
from cogs.cards import permissions
from cogs.cards.forms import Answers, Form
from cogs.cards.message import Message, controls_of, plain, with_home
from cogs.wiring import _pressed, _replies
from cogs.wiring._kept_forms import Kept, with_way_back
from cogs.wiring._replies import Invitation as Invitation
from cogs.wiring.herald import DISCORD_TROUBLE, Errand, describe
from cogs.wiring.house import House
from cogs.wiring.postman import Place
from cogs.wiring.tokens import (
    MOST_FOLLOW_UPS,
    Token,
    edit_through_a_token,
    make_up_for_what_was_dropped,
)
from rules.hero import Malformed

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

_PATIENCE = 2.0  # of the 3 seconds that Discord allows


def visit_of(interaction: discord.Interaction, campaign_id: int | None = None) -> Visit:
    """Who is asking, where and when, with nothing of discord.py in it."""
    user = interaction.user
    return Visit(
        place_id=interaction.guild_id or interaction.channel_id or 0,
        in_server=interaction.guild_id is not None,
        now=discord.utils.utcnow().timestamp(),
        nonce=str(interaction.id),
        channel_id=interaction.channel_id or 0,
        user_id=user.id,
        manager=interaction.permissions.manage_guild or interaction.permissions.administrator,
        # discord.py's public `roles` and `get_role` need the server's roles to be cached, and so
        # find none in a server that has the bot's commands but not the bot.
        roles=tuple(user._roles) if isinstance(user, discord.Member) else (),
        campaign_id=campaign_id,
        display_name=user.display_name,
    )


def _as_message(message: Message | str) -> Message:
    return Message(plain(message)) if isinstance(message, str) else message


class Talk:
    """One interaction. `do` and `read` run a use case; `say`, `turn`, `ask` and `act` answer."""

    def __init__(
        self, house: House, interaction: discord.Interaction, campaign_id: int | None = None
    ) -> None:
        self.house = house
        self.interaction = interaction
        self.visit = visit_of(interaction, campaign_id)
        self._campaign_id = campaign_id or 0
        self._owed: list[tuple[int, int]] = []
        self._acting_for: int | None = None
        self._letter: posts.Letter | None = None
        self._thinking = False
        self._admitted = False
        self._served = False
        self._posted = False
        self._doors = house.herald.postman.doors
        self._doors.hear(interaction)
        self._form_sent = house.forms.take_in(self.visit.user_id, _pressed.control_id(interaction))

    @property
    def answers(self) -> Answers:
        return Answers(self.interaction.data or {})

    @property
    def picked(self) -> list[str]:
        """What was chosen from a menu."""
        return _pressed.values(self.interaction)

    @property
    def pressed_label(self) -> str:
        """The label of the button that was pressed. Empty for anything else."""
        return _pressed.label(self.interaction)

    async def hold(self, handler: Callable[["Talk"], Awaitable[None]]) -> None:
        """Run a command's or button's handler, then deliver whatever it left in the outbox."""
        if self.house.closing:
            with contextlib.suppress(*DISCORD_TROUBLE):
                await self.interaction.response.send_message(_replies.CLOSING, ephemeral=True)
            return
        with self.house.serving():
            await self._hold(handler)

    async def _hold(self, handler: Callable[["Talk"], Awaitable[None]]) -> None:
        try:
            await self._answer(handler)
        except DISCORD_TROUBLE as error:
            log.warning("An answer did not reach Discord: %s", describe(error))
            if isinstance(error, discord.HTTPException) and error.status in (400, 413):
                with contextlib.suppress(*DISCORD_TROUBLE):
                    await self.say(_replies.NOT_TAKEN)
        if not self._served and self._admitted:
            with contextlib.suppress(sqlite3.OperationalError, Refusal):
                await self.read(lambda club: None)  # even /help shows what has come due
        # Follow-ups need an answered interaction.
        through = self.interaction if self.interaction.response.is_done() else None
        await self.house.herald.deliver(Errand(self.visit, through), self._owed)
        if through and self._posted and self.visit.in_server:
            await self._say_what_is_missing()

    async def _say_what_is_missing(self) -> None:
        """Tell a player, at most hourly, that the bot cannot post here by itself."""
        visit = self.visit
        lacks = self._doors.known(visit.place_id, visit.channel_id)
        if self._doors.is_stranger(visit):
            text = permissions.not_a_member(self.interaction.application_id)
        elif permissions.keeps_out(lacks):
            text = permissions.in_words(lacks, "this channel")
        else:
            return
        has_room = Token.of(self.interaction).follow_ups < MOST_FOLLOW_UPS
        if has_room and self.house.first_lately(visit.user_id, visit.channel_id, visit.now):
            with contextlib.suppress(*DISCORD_TROUBLE):
                await self.say(Message(text))

    async def _answer(self, handler: Callable[["Talk"], Awaitable[None]]) -> None:
        interaction = self.interaction
        if (
            self.visit.in_server
            and interaction.is_user_integration()
            and not interaction.is_guild_integration()
        ):
            await self.say(_replies.not_in_this_server(interaction.application_id))
            return
        try:
            if not self.house.admits(self.visit.user_id, self.visit.now):
                raise Refusal("You are doing too much too quickly. Try again in a minute.")
            self._admitted = True
            await handler(self)
        except Refusal as refusal:
            await self.refuse(_replies.refused(refusal))
        except Malformed as error:
            await self.refuse(f"{error}. Nothing was saved.")
        except sqlite3.OperationalError as error:
            log.warning("The database refused an action: %s", error)
            await self.refuse(_replies.cannot_write(error))
        except DISCORD_TROUBLE:
            raise
        except Exception:
            log.exception("An interaction failed")
            await self.say(_replies.FAILED)

    async def do(
        self, use_case: Callable[Concatenate[Club, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a use case and keep what it changes. Raises its `Refusal`."""
        return await self._serve(lambda club: use_case(club, *args, **kwargs), keep=True)

    async def read(
        self, use_case: Callable[Concatenate[Club, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a use case and roll it back."""
        return await self._serve(lambda club: use_case(club, *args, **kwargs), keep=False)

    async def _serve(self, use_case: Callable[[Club], T], keep: bool) -> T:
        house = self.house
        self._served = True

        def turn(db: sqlite3.Connection) -> Served[T] | None:
            served = house.desk.serve_in_turn(db, self.visit, use_case, keep=keep)
            self._letter = None
            if served and served.club and keep and isinstance(served.answer, Post):
                # Read its card now, to save a second trip to the database's thread. An error
                # here is not lost: the herald will read the card itself, and meet it again.
                with contextlib.suppress(Exception):
                    self._letter = house.herald.letter(served.club, served.answer.id)
            return served

        while (served := await self.patiently(house.database.run(turn))) is None:
            pass
        self._owed = served.owed
        self._campaign_id = served.campaign_id or self._campaign_id
        self._acting_for = served.acting_for
        if served.posted:
            self._posted = True
        house.sweeper.wake_by(served.next_due)
        if isinstance(served.answer, Refusal):
            raise served.answer
        return served.answer

    async def look_back(self, season: int | None) -> None:
        """Serve the rest of this interaction from an earlier season."""
        if season is not None:
            self.visit = replace(self.visit, campaign_id=await self.read(seasons.find, season))

    async def patiently(self, work: Awaitable[T]) -> T:
        """Tell Discord that we are thinking, if the work would make the first answer late."""
        left = self.visit.now + _PATIENCE - discord.utils.utcnow().timestamp()
        asking: list[asyncio.Task[None]] = []
        alarm = asyncio.get_running_loop().call_later(
            max(0.05, left), lambda: asking.append(asyncio.create_task(self._ask_for_time()))
        )
        try:
            return await work
        finally:
            alarm.cancel()
            for asked in asking:
                await asked

    async def _ask_for_time(self) -> None:
        try:
            await self.think()
        except DISCORD_TROUBLE as error:
            log.warning("Could not ask Discord for time: %s", describe(error))

    async def think(self, private: bool = True) -> None:
        """Acknowledge the interaction, so that its answer may take longer than 3 seconds."""
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(ephemeral=private, thinking=True)
            self._thinking = True

    async def _mend_clicked_card(self) -> None:
        """Where the bot cannot edit a card by itself, the answer to a press on it can."""
        clicked = self.interaction.message
        visit = self.visit
        desk = self.house.desk
        if not clicked or clicked.flags.ephemeral or self.interaction.response.is_done():
            return
        has_access = self._doors.are_open(visit, visit.channel_id)
        in_a_thread = isinstance(self.interaction.channel, discord.Thread)  # none while archived
        if has_access and not (self._doors.is_stranger(visit) or in_a_thread):
            return
        with contextlib.suppress(Refusal, sqlite3.OperationalError):
            found = self.house.database.run(
                lambda db: desk.glance(db, visit, lambda club: posts.behind(club, clicked.id))
            )
            if (post := await self.patiently(found)) and not self._thinking:
                await self._show(post, None)

    async def say(self, message: Message | str, private: bool = True) -> None:
        """Answer with a new message. Plain text is escaped."""
        await self._mend_clicked_card()
        response = self.interaction.response
        if not response.is_done() and (clicked := _pressed.message_with_the_menu(self.interaction)):
            # Or the menu would keep the pick, and send nothing when that is picked again.
            await response.edit_message(view=controls_of(clicked))
        message = _as_message(message)
        token = Token.of(self.interaction)
        self.house.menus.note(message, await self._send(message, token, private), token)

    async def _send(self, message: Message, token: Token, private: bool) -> int:
        """Returns the message's id."""
        interaction = self.interaction
        campaign_id = self._campaign_id
        if self._thinking:
            edit = interaction.edit_original_response
            token.original = (await edit_through_a_token(edit, message, campaign_id)).id
            self._thinking = False
            return token.original
        parts = message.to_send(campaign_id)
        if interaction.response.is_done():
            sent = await token.post(**parts, ephemeral=private)
            mend = partial(token.edit, sent.id)
            await make_up_for_what_was_dropped(sent, mend, message, campaign_id)
            return sent.id
        answer = await interaction.response.send_message(**parts, ephemeral=private)
        token.original = answer.message_id or 0
        return token.original

    async def refuse(self, message: Message | str) -> None:
        """Say why nothing was done. If a form was sent, offer it again as it was filled in."""
        message = _as_message(message)
        if form := self._form_sent:
            self.house.forms.refuse(self.visit.user_id, form, self.answers, self.visit.now)
            message = with_way_back(message, form)
        await self.say(message)

    async def turn(self, message: Message | str) -> None:
        """Replace the private message that was clicked. A public one is left for the others."""
        clicked = self.interaction.message
        response = self.interaction.response
        if isinstance(message, str) and _pressed.came_from_home(self.interaction):
            message = with_home(_as_message(message))
        if clicked and clicked.flags.ephemeral and not response.is_done():
            message = _as_message(message)
            await response.edit_message(**message.to_edit(self._campaign_id))
            token = Token.of(self.interaction)
            token.original = clicked.id
            self.house.menus.note(message, clicked.id, token)
        else:
            await self.say(message)

    async def ask(self, form: Form) -> None:
        """Answer with a form, which must be the first answer."""
        interaction = self.interaction
        if interaction.response.is_done():
            await self.say("The judge was too slow to hand you the form. Please try again.")
            return
        modal = form.modal(self._campaign_id)
        # The first is so that a late form cannot change the organiser's own warband. The second is
        # for phones, which show whatever an id held when they first saw it.
        form_for = self._acting_for or self.visit.form_for
        modal.custom_id += f"~{form_for or ''}-{interaction.id:x}"
        kept = Kept(form, modal.custom_id, form_for, self.visit.now)
        self.house.forms.hand_out(self.visit.user_id, kept)
        await interaction.response.send_modal(modal)
        if clicked := _pressed.message_with_the_menu(interaction):
            await self.house.menus.clear(clicked, own=Token.of(interaction))

    async def act(
        self, use_case: Callable[Concatenate[Club, P], Post], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Do something, and answer with the card or notice that it yields."""
        await self.show(await self.do(use_case, *args, **kwargs))

    async def show(self, post: Post, instead: Callable[[Any], Message] | None = None) -> None:
        """Answer with a post. If it belongs elsewhere, answer with `instead` of its view."""
        try:
            await self._show(post, instead)
        except sqlite3.OperationalError as error:  # too late to say that nothing was changed
            log.warning("Post %s is put off by the database: %s", post.id, error)
            if self._thinking or not self.interaction.response.is_done():
                await self.say("Done. The card will follow.")

    async def _show(self, post: Post, instead: Callable[[Any], Message] | None) -> None:
        letter = self._letter
        self._letter = None
        if letter is None or letter.post.id != post.id:
            fetching = self.house.herald.fetch(self.visit, self._campaign_id, post.id)
            letter = await self.patiently(fetching)
        if self._can_answer_with(letter.post):
            await self._answer_with(letter)
        else:
            await self.turn(self._receipt(letter, instead))

    def _can_answer_with(self, post: Post) -> bool:
        """Whether the first answer can be this post itself, new or edited."""
        clicked = self.interaction.message
        if self.interaction.response.is_done() or (clicked and clicked.flags.ephemeral):
            return False
        if post.message_id is None:
            return post.channel_id == self.visit.channel_id
        return clicked is not None and clicked.id == post.message_id

    def _receipt(self, letter: posts.Letter, instead: Callable[[Any], Message] | None) -> Message:
        """The private answer, where the herald will deliver the post itself."""
        post = letter.post
        from_home = _pressed.came_from_home(self.interaction)
        if instead:
            receipt = instead(letter.view)
        elif from_home and post.message_id:
            receipt, _ = self.house.painter.sketch(letter)  # its card may be far up the channel
        else:
            receipt = _replies.done(post, self.visit.channel_id, from_home)
        return with_home(receipt) if from_home else receipt

    async def _answer_with(self, letter: posts.Letter) -> None:
        herald = self.house.herald
        campaign_id = self._campaign_id
        post = letter.post
        message, whole = self.house.painter.sketch(letter)
        if post.message_id:
            answer = await self.interaction.response.edit_message(**message.to_edit(campaign_id))
        else:
            answer = await self.interaction.response.send_message(**message.to_send(campaign_id))
        assert answer
        token = herald.keep_token(self.visit, self.interaction)
        token.original = post.message_id or answer.message_id
        assert token.original
        sent = answer.resource
        if isinstance(sent, discord.Message):
            edit = partial(token.edit, token.original)
            await make_up_for_what_was_dropped(sent, edit, message, campaign_id)
        place = Place(self.visit.channel_id, token.original)
        newer_is_owed = await herald.shown(self.visit, letter, place, whole)
        if not newer_is_owed:
            self._owed = [owed for owed in self._owed if owed != (campaign_id, post.id)]

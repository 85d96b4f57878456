"""The decision of what to post, against a model of a channel in which any request may fail, before or after it acts."""

import itertools
from collections import Counter
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.machikoro import GAME
from engines.structs import replace
from engines.tables import lobby, pings
from engines.tables.change import Change
from engines.tables.delivery import letters, outcomes, retries
from engines.tables.delivery.outcomes import Seen
from engines.tables.delivery.posting import Letter, OldMessage, Posting, Stall
from engines.tables.delivery.steps import Edit, Hold, Look, Note, Post, Remind, Strip, steps
from engines.tables.entries import UNSEEN, SeatNote, unseen
from engines.tables.settings import Settings
from engines.times import DAY, HOUR, MINUTE
from tests.engines.tables.pure import ADA, BO, Game


class Failed(Exception):
    pass


class Crashed(Exception):
    pass


@dataclass
class Posted:
    id: int
    tells: range
    digest: str
    has_controls: bool = True
    is_in_sight: bool = True


class Model(Game):
    """Its nonces have always expired, so that only looking keeps a post from coming twice."""

    def __init__(self):
        super().__init__()
        self.posting = self.on_disk = Posting()
        self.channel, self.rung, self.requests, self.fates = [], [], 0, iter(())

    def steps(self, in_sight=()):
        return steps(self.table, self.posting, self.log[self.posting.shown :], self.everyone, self.now, in_sight)

    def deliver(self, fates=()):
        self.fates = iter(fates)
        for _ in range(100):
            if not (offered := self.steps()):
                break
            try:
                self.do(offered[0])
            except Crashed:
                self.posting = self.on_disk
                return
            except Failed:
                if not isinstance(offered[0], Strip | Remind):
                    self.posting = outcomes.not_shown(self.posting, self.table, "outage", self.now)
                break
        else:
            pytest.fail("the steps never end")
        self.on_disk = self.posting

    def request(self, act=lambda: None):
        self.requests += 1
        failure, has_acted = next(self.fates, (None, True))
        answer = act() if has_acted or not failure else None
        if failure:
            raise failure
        return answer

    def do(self, step):
        table, posting = self.table, self.posting
        match step:
            case Note(known):
                self.posting = known
            case Hold(seats):
                self.store(pings.held_again(table, seats, self.everyone, self.now, self.log[posting.shown :]))
            case Look(channel_id, after):
                self.request()
                found = [Seen(post.id, post.digest) for post in reversed(self.channel) if post.id > after]
                self.posting = outcomes.looked(posting, channel_id, self.log[posting.shown :], found)
            case Post():
                digest = f"{step.told_after} {table.version}"
                self.posting = self.on_disk = outcomes.sending(
                    posting, table, step.pings, digest, "nonce", bool(step.points_to)
                )
                self.posting = outcomes.sent(self.posting, self.request(lambda: self.post(step, digest)))
            case Edit(message) if not self.find(message).is_in_sight:
                self.posting = outcomes.not_editable(posting)
            case Edit(message, told_after):
                self.posting = self.on_disk = outcomes.editing(posting)
                self.request(lambda: setattr(self.find(message), "tells", range(told_after, table.version)))
                self.posting = outcomes.edited(self.posting, table)
            case Strip(old):
                self.request(lambda: self.strip(old))
                self.posting = outcomes.stripped(posting, old)
            case Remind(letter):
                self.request()
                self.posting = letters.done(posting, letter)

    def find(self, message):
        return next(post for post in self.channel if post.id == message.id)

    def post(self, step, digest):
        self.channel.append(
            post := Posted(1000 + len(self.channel), range(step.told_after, self.table.version), digest)
        )
        post.has_controls = not step.points_to
        for user in step.pings:
            assert self.everyone[user].awake_at(self.now) == self.now, "a ping in quiet hours"
            seat = self.table.seat_of(user)
            self.rung.append((user, max(n for n in post.tells if seat in (*self.log[n].pings, *self.log[n].calls))))
        return Seen(post.id, digest)

    def strip(self, old):
        self.find(old).has_controls = False
        if old.may_tell_more:
            self.find(old).tells = range(*old.tells)

    def happen(self, what):
        match what:
            case "move":
                self.move()
            case "plan":
                self.store(Change(self.table, unseen(self.now)))
            case "chat" if self.channel:
                self.channel[-1].is_in_sight = False
            case "hours":
                self.now += 5 * HOUR
                while change := pings.due(GAME, self.table, self.everyone, self.now):
                    self.store(change)
            case list(fates):
                self.deliver(fates)


fates = st.lists(st.tuples(st.sampled_from([None, Failed, Failed, Crashed]), st.booleans()), max_size=4)
histories = st.lists(st.sampled_from(["move", "move", "plan", "chat", "hours"]) | fates, min_size=5, max_size=40)
every_history = settings(max_examples=250, deadline=None, derandomize=True, database=None)


def after(history):
    model = Model()
    model.everyone[BO.person.id] = Settings(zone="UTC", reminders="dm")
    for what in history:
        model.happen(what)
    return model


@every_history
@given(histories)
def test_once_discord_is_well_all_is_told_once_under_one_set_of_controls_and_nothing_is_left(history):
    model = after(history)
    model.deliver()
    told = Counter(number for post in model.channel for number in post.tells)
    assert {told[n] for n, entry in enumerate(model.log) if entry.what not in (*UNSEEN, "pinged")} == {1}
    assert [post.id for post in model.channel if post.has_controls] == [model.posting.message.id]
    assert len(model.rung) == len(set(model.rung))
    assert model.steps() == []
    assert model.posting.letters or retries.due_at(model.table, model.posting, 0, model.everyone, model.now) is None


@every_history
@given(histories)
def test_whoever_is_waited_for_has_been_pinged_or_has_a_ping_held(history):
    model = after(history)
    model.deliver()
    [seat] = model.table.waiting
    began = max((n for n, entry in enumerate(model.log) if entry.what == "moved" and entry.seat != seat), default=0)
    is_rung = any(user == model.table.seats[seat].user_id and entry >= began for user, entry in model.rung)
    assert is_rung or model.wait.ping_at


@every_history
@given(histories, st.integers(1, 10_000))
def test_whatever_is_unshown_has_a_step_and_is_tried_within_the_day(history, failures):
    model = after(history)
    if model.posting.is_behind(model.table):
        assert model.steps()
        assert retries.due_at(model.table, model.posting, failures, model.everyone, model.now) < model.now + DAY


@pytest.fixture
def model():
    shown = Model()
    shown.deliver()
    return shown


def test_a_turn_is_one_edit_one_post_and_one_strip(model):
    model.move()
    assert model.steps(in_sight=[1000]) == [Edit(model.posting.message, 0, is_in_sight=True)]
    model.deliver()
    model.move()
    assert model.steps() == [Post(4, (BO.person.id,), is_loud=True)]
    before = model.requests
    model.deliver()
    assert model.requests - before == 2


def test_a_move_is_not_buried_by_any_number_of_later_entries(model):
    for what in ("move", "move", *["plan"] * 2000):
        model.happen(what)
    assert model.steps() == [Post(3, (BO.person.id,), is_loud=True)]


def test_a_message_whose_edits_keep_failing_is_replaced(model):
    model.move()
    for _ in range(2):
        model.deliver([(Failed, False)])
    assert model.steps() == [Post(3, (), is_loud=False)]


def test_the_answer_to_a_repeated_nonce_counts_for_the_attempt_that_made_it(model):
    for digest in ("first", "second"):
        model.move()
        model.posting = outcomes.sending(model.posting, model.table, (), digest, fresh_nonce=digest)
    assert model.posting.nonce == "first"
    assert outcomes.sent(model.posting, Seen(2000, "first")).shown == model.table.version - 1


def test_a_table_that_has_moved_does_not_wait_for_a_channel_that_cannot_be_searched(model):
    for what in ("move", "move", [(Failed, False)]):
        model.happen(what)
    model.table = replace(model.table, channel_id=4)
    assert model.steps() == [Look(3, 1000)]
    model.posting = outcomes.not_shown(model.posting, model.table, "no_access", model.now)
    assert [type(step) for step in model.steps()] == [Post]


def test_tries_come_soon_then_hourly_and_never_less_than_daily(model):
    model.move()
    model.posting = replace(model.posting, stall=Stall(3, model.now, "no_permission", was_announced=True))
    times = [model.now]
    for failures in itertools.takewhile(lambda _: times[-1] < model.now + 90 * DAY, itertools.count(1)):
        model.posting = replace(model.posting, stall=replace(model.posting.stall, failures=failures))
        times.append(retries.due_at(model.table, model.posting, failures, model.everyone, times[-1]))
    gaps = [later - earlier for earlier, later in itertools.pairwise(times)]
    assert gaps[:3] == [5, 10, 20]
    assert HOUR / 2 <= gaps[20] <= HOUR < max(gaps) <= 6 * HOUR


def test_failing_strips_do_not_slow_the_boards_first_retry_and_are_given_up_in_the_end(model):
    for what in ("move", "move", [(None, True), (Failed, False)], "move", [(Failed, False)]):
        model.happen(what)
    assert retries.due_at(model.table, model.posting, 50, model.everyone, model.now) == model.now + 5
    for _ in range(200):
        model.posting = outcomes.not_stripped(model.posting, model.table, *model.posting.old, "outage")
    assert model.posting.old == ()


def test_no_strip_is_due_in_a_thread_that_one_of_them_found_archived(model):
    here = model.table.channel_id
    first, second, elsewhere = OldMessage(here, 1), OldMessage(here, 2), OldMessage(here + 1, 3)

    def due_with(*old):
        posting = outcomes.not_stripped(replace(model.posting, old=old), model.table, second, "locked", True)
        return retries.due_at(model.table, posting, 1, model.everyone, model.now)

    assert due_with(first, second) is None
    assert due_with(first, second, elsewhere) == model.now + 5


def test_no_prompt_cuts_short_a_wait_that_discord_asked_for(model):
    model.move()
    posting = outcomes.not_shown(model.posting, model.table, "outage", model.now, least_pause=3000)
    assert retries.due_at(model.table, posting, 1, model.everyone, model.now) == model.now + 3000
    assert retries.rest_until(posting.stall, model.now, False, model.now + 60) == model.now + 3000


def test_an_invitee_who_sat_down_before_the_invitation_was_shown_is_not_pinged_for_it():
    model = Model()
    model.table = model.table.closed("ended")
    model.log.clear()
    model.store(lobby.rematch(GAME, model.table, ADA))
    model.store(lobby.join(GAME, model.table, BO))
    model.everyone[BO.person.id] = Settings(zone="UTC", quiet=(11 * 60, 15 * 60))
    model.deliver()
    assert (len(model.channel), [user for user, _entry in model.rung]) == (1, [ADA.person.id])


def test_after_a_day_each_player_is_owed_one_dm_which_waits_for_their_morning(model):
    model.everyone[ADA.person.id] = Settings(zone="UTC", quiet=(11 * 60, 15 * 60))
    model.move()
    for _ in range(2):
        assert model.steps()
        model.posting = outcomes.not_shown(model.posting, model.table, "deleted", model.now)
    assert model.steps() == []
    for hours, letters_sent in ((24, 1), (3, 1)):
        due_at = retries.due_at(model.table, model.posting, 0, model.everyone, model.now)
        assert due_at == model.now + hours * HOUR
        model.now, before = due_at, model.requests
        model.deliver()
        assert model.requests - before == letters_sent
    assert retries.due_at(model.table, model.posting, 0, model.everyone, model.now) is None


def test_a_reminder_by_dm_is_dropped_once_its_player_has_moved(model):
    model.store(Change(model.table, SeatNote("reminded_privately", model.now, 0)))
    model.deliver([(Failed, False)])
    assert model.steps() == [Remind(Letter(0, "turn", model.table.seats[0].decision))]
    model.now += MINUTE
    model.move()
    [note] = model.steps()
    assert note.posting.letters == ()

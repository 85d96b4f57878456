"""How far a table goes without its people, as pure rules."""

import random
from collections import defaultdict

import pytest

from bot.games import GAMES
from engines.refusals import Refused
from engines.structs import replace
from engines.tables import autopilot, holidays, lobby, pausing, pings, planning, play, votes
from engines.tables.attending import attended
from engines.tables.entries import MoveMade
from engines.tables.settings import Settings
from engines.tables.table import Person, Request
from engines.times import DAY, HOUR, MINUTE
from tests.engines.tables.pure import NOON


class Party:
    """Three people, whose user ids are their seats plus one."""

    def __init__(self, game, seed=0, time_limit=DAY):
        self.game, self.now, self.log = GAMES[game], NOON, []
        self.random, self.everyone = random.Random(seed), defaultdict(Settings)
        terms = lobby.Terms(self.game.variants[0], time_limit)
        self.act(0, lambda request: lobby.open_table(self.game, terms, 1, (2, 3), request))
        for seat in (1, 2):
            self.act(seat, lambda request: lobby.join(self.game, self.table, request))
        self.act(0, lambda request: play.start(self.game, self.table, request))

    def act(self, seat, rule):
        request = Request(len(self.log), Person(seat + 1, f"name {seat}", f"user{seat}"), self.now)
        self.store(attended(rule(request), request))
        self.wait(0)

    def store(self, change):
        change = pings.timed(change, self.everyone, self.now)
        self.log += change.entries
        self.table = replace(change.table, version=len(self.log))

    def wait(self, seconds):
        """As the sweep does: only when the table says that it is due, and then there must be something to do."""
        until = self.now + seconds
        while (due_at := autopilot.due_at(self.game, self.table, self.everyone, self.now)) and due_at <= until:
            self.now = max(self.now, due_at)
            self.store(autopilot.next_change(self.game, self.table, self.everyone, self.now, self.random))
        self.now = until

    def move(self, seat):
        view = self.game.view(self.table.state, seat)
        move = (self.game.stand_in or self.game.players["normal"])(view, seat, self.random)
        self.act(seat, lambda _: play.make_moves(self.game, self.table, seat, [move], "player", self.now))

    def accept_a_suggestion(self, seat):
        orders = self.game.suggest(
            self.game.view(self.table.state, seat), seat, planning.orders_of(self.game, self.table, seat)
        )
        self.act(seat, lambda request: planning.change_orders(self.game, self.table, request, orders))
        if self.table.is_open:
            self.act(seat, lambda request: planning.carry_on(self.table, request))

    def go_on_holiday(self, seat, seconds):
        settings = self.everyone[seat + 1]
        self.everyone[seat + 1] = (
            holidays.begun(settings, seconds, self.now) if seconds else holidays.ended(settings, self.now)
        )
        self.wait(0)

    def told(self, what, seat):
        return sum(entry.what == what and entry.seat == seat for entry in self.log if hasattr(entry, "seat"))

    def rings(self, seat):
        return sum(seat in (*entry.pings, *entry.calls) for entry in self.log)


@pytest.mark.parametrize("limit", [1, 3, 10])
@pytest.mark.parametrize("game", GAMES)
def test_no_seat_is_moved_past_its_owners_limit_whatever_the_others_do(game, limit):
    furthest = 0
    for seed in range(3):
        party = Party(game, seed, time_limit=7 * DAY)
        party.everyone[3] = Settings(turns_ahead=limit)
        party.accept_a_suggestion(2)
        before = party.table.seats[2].turns
        for _ in range(120):
            other = party.random.randrange(2)
            if other in party.table.waiting:
                party.move(other)
            elif party.table.is_open and other not in party.table.out:
                party.accept_a_suggestion(other)
            party.wait(11 * MINUTE)
        furthest = max(furthest, party.table.seats[2].turns - before)
    assert min(limit, {"chocolatemilk": 1, "machikoro": 2, "arcade": 4}[game]) <= furthest <= limit


def test_the_arcade_throws_only_for_whoever_has_not_been_here_for_ten_minutes_and_allows_it():
    party = Party("arcade")
    [first] = party.table.waiting
    party.wait(10 * MINUTE - 1)
    assert not party.told("moved", first)
    party.everyone[first + 1] = Settings(throws=False)
    party.wait(HOUR)
    assert not party.told("moved", first)
    party.everyone[first + 1] = Settings()
    party.wait(0)
    assert next(entry for entry in party.log if isinstance(entry, MoveMade)).cause == "order"


@pytest.mark.parametrize("game", ["machikoro", "chocolatemilk"])
def test_no_other_game_is_played_for_anybody_who_has_given_no_orders(game):
    party = Party(game)
    party.wait(23 * HOUR)
    assert not any(isinstance(entry, MoveMade) for entry in party.log)


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_holiday_costs_its_player_no_time_and_brings_them_no_ping(is_cut_short):
    party = Party("machikoro")
    [seat] = party.table.waiting
    party.wait(20 * HOUR)
    party.go_on_holiday(seat, 29 * DAY)
    rung = party.rings(seat)
    party.wait(10 * DAY)
    party.go_on_holiday(seat, 0) if is_cut_short else party.wait(19 * DAY - 1)
    assert party.rings(seat) - rung == is_cut_short
    party.wait(4 * HOUR - MINUTE)
    assert (party.rings(seat) - rung, party.told("missed", seat), party.table.was_warned) == (1, 0, False)
    party.wait(2 * MINUTE)
    assert party.told("missed", seat) == 1


def test_a_holiday_whose_end_is_changed_is_announced_once():
    party = Party("machikoro")
    for days in (3, 5, 2):
        party.go_on_holiday(0, days * DAY)
    assert party.told("holiday", 0) == 1


def test_a_turn_that_comes_during_a_holiday_has_all_its_time_afterwards_and_orders_go_on():
    party = Party("machikoro")
    later = (party.table.waiting[0] + 1) % 3
    party.accept_a_suggestion(later)
    party.go_on_holiday(later, 5 * DAY)
    back = party.now + 5 * DAY
    while later not in party.table.waiting:
        party.move(party.table.waiting[0])
    assert party.table.seats[later].turns > 0
    assert (party.table.seats[later].wait.ping_at, party.table.seats[later].wait.deadline) == (back, back + DAY)


def test_thirty_days_of_holiday_a_year_and_what_is_cut_short_is_given_back():
    settings = holidays.ended(holidays.begun(Settings(), 30 * DAY, NOON), NOON + 10 * DAY)
    with pytest.raises(Refused, match="20 days left"):
        holidays.begun(settings, 21 * DAY, NOON + 100 * DAY)
    assert holidays.left(settings, NOON + 375 * DAY) == 30 * DAY


def test_with_no_deadline_a_week_of_silence_makes_a_seat_away_and_tells_its_player():
    party = Party("machikoro", time_limit=None)
    [seat] = party.table.waiting
    party.wait(7 * DAY - 1)
    rung = party.rings(seat)
    party.wait(1)
    assert (party.table.seats[seat].is_away, party.rings(seat) - rung, seat in party.table.waiting) == (True, 1, False)


@pytest.mark.parametrize("begins_after", [HOUR, 60 * HOUR])
def test_a_holiday_that_begins_during_a_pause_costs_its_player_no_time(begins_after):
    party = Party("machikoro")
    [seat] = party.table.waiting
    party.wait(20 * HOUR)
    party.act(seat, lambda request: votes.pause(party.table, request, pausing.USUAL))
    party.wait(begins_after)
    party.go_on_holiday(seat, 5 * DAY)
    party.wait(5 * DAY)
    assert party.told("missed", seat) == 0
    assert party.table.seats[seat].wait.deadline == party.now + 4 * HOUR


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_move_that_is_taken_back_has_its_deadline_as_the_holiday_now_leaves_it(is_cut_short):
    party = Party("machikoro")
    [seat] = party.table.waiting
    party.go_on_holiday(seat, 5 * DAY * is_cut_short)
    while seat in party.table.waiting:
        party.move(seat)
    party.go_on_holiday(seat, 0 if is_cut_short else 5 * DAY)
    party.act(seat, lambda request: play.take_back(party.game, party.table, request))
    assert party.table.seats[seat].wait.deadline == party.now + (DAY if is_cut_short else 6 * DAY)


def test_with_no_deadline_the_week_of_silence_counts_from_its_players_last_act():
    party = Party("machikoro", time_limit=None)
    [seat] = party.table.waiting
    party.wait(6 * DAY)
    party.move(seat)
    party.wait(7 * DAY - 1)
    assert (party.table.waiting, party.table.seats[seat].is_away) == ((seat,), False)
    party.wait(1)
    assert party.table.seats[seat].is_away


def test_carrying_on_is_an_answer_that_ends_a_run_of_misses_and_keeps_the_game_from_being_abandoned():
    party = Party("machikoro")
    [seat] = party.table.waiting
    party.table = party.table.with_seat(seat, misses=1, unattended=autopilot.ENDLESS_ROUNDS - 1)
    party.accept_a_suggestion(seat)
    assert (party.table.stage, party.table.seats[seat].turns, party.table.seats[seat].misses) == ("playing", 1, 0)

"""Tournaments from sign-up to a winner."""

import logging
from collections import Counter, defaultdict
from statistics import fmean

import discord
import pytest
from simcord.backend.models import Overwrite

from engines.club.standings import standings
from engines.times import DAY, HOUR
from tests.harness.club import Club
from tests.harness.controls import links, taps, words

POINTS = {4: (6, 4, 2, 0), 3: (6, 3, 0), 2: (6, 0)}


class Ledger:
    """The standings, worked out apart from the bot."""

    def __init__(self):
        self.points, self.shares, self.met, self.out = Counter(), Counter(), defaultdict(list), set()

    def note(self, table, order):
        users = [seat.user_id for seat in table.seats]
        staying = [seat for seat in order if users[seat] not in self.out]
        for seat, points in zip(staying, POINTS[len(users)], strict=False):
            self.points[users[seat]] += points
            self.shares[users[seat]] += table.result.scores[seat] / sum(table.result.scores[one] for one in staying)
        for user in users:
            self.met[user] += set(users) - {user}

    def merit(self, user):
        opponents = fmean(self.points[other] for other in self.met[user])
        return self.points[user], round(opponents, 6), round(self.shares[user], 6)


@pytest.mark.both_stores
async def test_sixteen_play_three_rounds_and_a_final_through_every_mishap(server, club, caplog):
    caplog.set_level(logging.ERROR)
    await club.begin(16, name="Winter Cup", final=True)
    ledger, quitter, vanisher, games = Ledger(), server.members[14], server.members[15], Counter()

    def by_skill(table):
        return sorted(range(len(table.seats)), key=lambda seat: table.seats[seat].user_id)

    for number in (1, 2, 3, 4):
        tables = await club.tables()
        seated = [seat.user_id for table in tables for seat in table.seats]
        still_in = sorted(member.id for member in server.members if member.id not in ledger.out)
        best = sorted(still_in, key=ledger.merit, reverse=True)[:4] if number == 4 else still_in
        assert sorted(seated) == sorted(best)
        assert {(table.stage, table.fixture.round) for table in tables} == {("playing", number)}
        games.update(seated)
        if number == 1:
            await server.tap(quitter, "Withdraw", await server.slash(quitter, "tournament withdraw"))
            ledger.out.add(quitter.id)
        elif number == 2:
            await vanish(server, club, vanisher)
            ledger.out.add(vanisher.id)
        elif number == 3:
            server.backend.delete_channel(tables[0].channel_id)
            await club.catch_up()
            rehoused = await server.tables.get(tables[0].id)
            assert (rehoused.state, rehoused.channel_id in server.backend.channels) == (tables[0].state, True)
            assert server.notified(server.newest(club.thread_of(rehoused)))
        for table in await club.tables():
            await server.skip(3 * HOUR)
            order = by_skill(table)[:: -1 if number == 4 else 1]
            finished = await club.finish(table, order)
            if number < 4:
                ledger.note(finished, order)
        await server.restart(down_for=5 * DAY)
        await club.catch_up()

    tournament, finalists = await club.tournament(), [finished.seats[seat].user_id for seat in order]
    found = {tournament.entrants[one.entrant].user_id: one for one in standings(tournament)}
    assert (tournament.stage, list(found)[:4], set(list(found)[-2:])) == ("finished", finalists, ledger.out)
    assert {u: (one.points, round(one.opponents, 6), round(one.share, 6)) for u, one in found.items()} == {
        member.id: ledger.merit(member.id) for member in server.members
    }
    middle = [ledger.merit(user) for user in list(found)[4:-2]]
    assert middle == sorted(middle, reverse=True)
    for member in server.members:
        [figures] = await server.tables.people.figures(server.guild.id, member.id)
        assert figures.games == games[member.id]
    news = club.messages("🏆 **Winter Cup**")
    assert [len(post.attachments) for post in news if not post.embeds and "Rematch" not in taps(post)] == [
        0,
        1,
        1,
        1,
        1,
    ]
    assert (server.notified(news[-1]), "has won it" in club.card.content) == (finalists[:1], True)
    assert sum(sent.user_id == club.organiser.id for sent in server.backend.interactions.values()) == 1 + 2


async def vanish(server, club, member):
    """They miss deadlines until they are away, while everybody else plays on."""
    [own] = [table.id for table in await club.tables() if table.seat_of(member.id) is not None]
    while not (table := await server.tables.get(own)).seats[table.seat_of(member.id)].is_away:
        if table.seat_of(member.id) in table.waiting:
            await server.skip(DAY / 2 + HOUR)
        for other in await club.tables():
            if (mover := server.member_at(other, other.waiting[0])) != member:
                post = server.newest(club.thread_of(other))
                sent = server.user(mover, other.channel_id).tap(post, server.computers_tap(other, other.waiting[0]))
                await server.replies(sent)


async def test_when_a_rounds_time_is_up_the_computer_finishes_and_the_dice_can_still_be_checked(server, club):
    await club.begin(5, game="chocolatemilk", size=2, rounds=1, deadline="none", limit="2 days")
    tables = await club.tables()
    [news] = club.messages("you have a bye")
    assert {seat.user_id for table in tables for seat in table.seats} | set(server.notified(news)) == {
        member.id for member in server.members[:5]
    }
    await server.skip(2 * DAY)
    for _ in range(30):
        await server.skip(5)
    tournament = await club.tournament()
    assert (tournament.stage, sum(one.points for one in standings(tournament))) == ("finished", 18)
    assert club.messages("Time is up for this round")
    for table in tables:
        await server.verify(server.ada, club.thread_of(table))


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("table pause", {}, "cannot be paused"),
        ("table end", {}, "played to its end"),
        ("table replace", {"newcomer": "watcher"}, "no substitutes"),
    ],
)
async def test_a_tournaments_table_has_no_pause_end_or_substitute(server, club, command, options, reason):
    await club.begin(4)
    [table], options = await club.tables(), dict.fromkeys(options, server.watcher)
    assert reason in (await server.slash(server.ada, command, club.threads[-1], **options)).content
    assert (await club.tables(), "Hint" in taps(server.newest(club.threads[-1]))) == ([table], False)


async def test_a_holiday_does_not_stop_a_tournaments_clock(server, club):
    await club.begin(4)
    [table] = await club.tables()
    await server.slash(server.member_at(table, table.waiting[0]), "turntable holiday", length="7 days")
    await server.skip(DAY + HOUR)
    assert (await club.tables())[0].seats[table.waiting[0]].misses == 1


async def test_the_player_whom_the_pairing_puts_first_goes_first(club):
    await club.begin(8, size=2)
    tournament = await club.tournament()
    firsts = {match.table_id: tournament.entrants[match.entrants[0]].user_id for match in tournament.unfinished}
    assert {table.id: table.seats[table.waiting[0]].user_id for table in await club.tables()} == firsts


@pytest.mark.pictures
async def test_in_a_forum_each_message_and_table_has_a_post_and_standings_lead_to_my_table(server):
    club = await Club.set_up(server, is_forum=True)
    await club.begin(4, name="Cup", rounds=2)
    await club.finish((await club.tables())[0], [0, 1, 2, 3])
    await club.catch_up()
    [table], mine = await club.tables(), await server.tap(server.ada, "Standings", club.card)
    assert [thread.name.split(":")[0] for thread in club.threads] == [
        "Find a game",
        "Cup",
        "#1 Machi Koro",
        "#2 Machi Koro",
    ]
    assert links(mine)["My table"] == (table.channel_id,)
    assert "Place 1: " in mine.attachments[0]["description"]
    assert club.messages("round 2 begins")[0].channel_id == club.card.channel_id
    assert "Round 2 of 2" in words(club.directory)


async def test_cancelling_lets_its_games_go_on_as_ordinary_ones(server, club):
    await club.begin(4)
    await server.tap(club.organiser, "Call it off", await server.slash(club.organiser, "tournament cancel"))
    await club.catch_up()
    assert await server.slash(server.ada, "table pause", club.threads[-1]) is None
    assert ("cancelled" in club.card.content, (await club.tables())[0].fixture) == (True, None)


async def test_a_tournament_whose_channel_was_deleted_is_brought_to_another(server, club):
    await club.begin(4, rounds=1)
    for channel in (*club.threads, club.channel):
        server.backend.delete_channel(channel.id)
    await club.catch_up()
    assert "goes on in" in (await server.slash(club.organiser, "tournament start")).content
    club.channel = server.channel
    await club.catch_up()
    await club.finish((await club.tables())[0], [0, 1, 2, 3])
    await club.catch_up()
    assert club.messages("is over.")


async def test_a_channel_that_is_closed_to_the_bot_is_left_with_every_game_and_no_other_tournament_starts(server, club):
    await club.begin(4, name="Running")
    await server.slash(club.organiser, "tournament new", game="machikoro", name="Next")
    denied = Overwrite(server.backend.bot_user.id, 1, 0, discord.Permissions(view_channel=True).value)
    server.backend.edit_channel(club.channel.id, {}, overwrites=[denied])
    await server.replies()
    await server.tap(club.organiser, "Running", await server.slash(club.organiser, "tournament start"))
    await club.catch_up()
    assert [table.channel_id for table in await club.tables()] == [thread.id for thread in server.channel.threads]
    assert server.notified(server.newest(server.channel.threads[0]))


async def test_a_sign_up_whose_channel_was_deleted_is_brought_along_and_not_started(server, club):
    await club.announce(4)
    server.backend.delete_channel(club.channel.id)
    await server.slash(club.organiser, "tournament start")
    club.channel = server.channel
    await club.catch_up()
    assert "Sign up" in taps(club.card)


async def test_a_table_whose_thread_is_locked_gets_another_after_a_day(server, club):
    await club.begin(4)
    [table] = await club.tables()
    server.env.inject_error("POST", f"/channels/{table.channel_id}/messages", status=403, code=160005, times=1000)
    for label in ("Roll", "Pass"):
        await server.tap(server.member_at(table, table.waiting[0]), label, server.newest(club.threads[0]))
    await server.skip(DAY)
    await club.catch_up()
    assert "Roll" in taps(server.newest(club.threads[1]))


async def test_whoever_never_came_is_out_and_a_game_that_the_computer_played_is_not_rated(server, club):
    await club.begin(4, game="chocolatemilk", rounds=1, deadline="none", limit="2 days")
    [table] = await club.tables()
    await server.skip(2 * DAY)
    for _ in range(30):
        await server.skip(5)
    tournament = await club.tournament()
    assert {one.user_id: one.exit for one in tournament.entrants if one.exit} == {
        table.seats[table.waiting[0]].user_id: "away"
    }
    assert [one.rated for one in await server.tables.people.leaders(server.guild.id, table.game)] == [0] * 4


async def test_whoever_leaves_is_out_at_once_and_the_last_person_need_not_play_on(server, club):
    await club.begin(4, size=2)
    table, thread = (await club.tables())[0], club.threads[0]
    leaver, last = server.member_at(table, 0), server.member_at(table, 1)
    await server.tap(leaver, "Leave", await server.slash(leaver, "table leave", thread))
    await club.catch_up()
    assert [one.user_id for one in (await club.tournament()).entrants if one.exit == "left"] == [leaver.id]
    await server.slash(last, "table end", thread)
    await club.catch_up()
    assert (await server.tables.get(table.id)).result
    assert (len(club.messages("cut short")), club.messages("Time is up")) == (1, [])


async def test_a_moderator_has_no_power_over_a_rival(server, club):
    server.members[0] = moderator = await server.moderator()
    await club.begin(4, size=2)
    [other] = [table for table in await club.tables() if table.seat_of(moderator.id) is None]
    assert "Ask one" in (await server.slash(moderator, "table manage", club.thread_of(other))).content

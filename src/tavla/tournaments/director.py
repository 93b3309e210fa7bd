"""Taking a tournament's steps, and making the pairings and walkovers that follow from them."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from random import Random

from . import checks, corrections, knockout, pairing
from .model import EarlyEnd, Entrant, Game, Result, Tournament, TournamentError

_MS_PER_MINUTE = 60_000


class Director:
    """Changes a tournament in place. After a TournamentError the tournament must be thrown away.

    Call `move_on` after each step. `now` is in milliseconds since 1970.
    """

    def __init__(self, tournament: Tournament, now: int, random: Random | None = None) -> None:
        self.tournament = tournament
        self._now = now
        self._random = random or Random()
        self.under_way: set[str | None] = set()  # the online matches in which a play has been made
        self.score_of: Callable[[Game], tuple[int, int]] = lambda _: (0, 0)  # of such a match
        self.may_void_later_matches = False  # true once the organiser is being warned of them

    def enter(self, entrant: Entrant) -> None:
        """Register a player, enter him late, or take him back after he has withdrawn."""
        checks.check_enter(self.tournament, entrant)
        self._admit(entrant)

    def reinstate(self, index: int) -> None:
        """Bring a player back for the organiser. That reopens a Swiss that ran out of players."""
        checks.check_reinstate(self.tournament, index)
        self.tournament.reopen()
        player = self.tournament.players[index]
        player.is_removed = False
        self._admit(player)

    def rename(self, index: int, name: str) -> None:
        """Correct the name of a player who was added by name."""
        checks.check_rename(self.tournament, index)
        player = self.tournament.players[index]
        if any(other.name == name and other is not player for other in self.tournament.players):
            raise TournamentError("name_taken", "another player has that name")
        player.name = name

    def check_in(self, index: int) -> None:
        """Mark a player as here."""
        checks.check_check_in(self.tournament, index)
        self.tournament.players[index].is_checked_in = True

    def withdraw(self, index: int, *, for_good: bool = False) -> None:
        """Take a player out. He loses the game that he is in, and keeps his index.

        With `for_good`, only the organiser can bring him back.
        """
        checks.check_withdraw(self.tournament, index)
        player = self.tournament.players[index]
        player.is_withdrawn = True
        player.missed_game = None
        if for_good:
            player.is_removed = True

    def set_lengths(self, lengths: list[int]) -> None:
        """Set the match lengths by round. Games that are already paired keep theirs."""
        self.tournament.rules.lengths = lengths

    def start(self) -> None:
        """Close registration, leave out those who have not checked in, and make the draw."""
        tournament = self.tournament
        checks.check_start(tournament)
        present = tournament.present
        for index, player in enumerate(tournament.players):
            player.is_withdrawn = index not in present
        self._random.shuffle(present)  # players of equal rating are drawn by lot
        present.sort(key=lambda index: -tournament.players[index].rating)
        rules = tournament.rules
        tournament.draw = knockout.seeded(present) if rules.kind == "knockout" else list(present)
        tournament.status = "running"
        if rules.kind == "arena":
            tournament.ends = self._now + rules.minutes * _MS_PER_MINUTE

    def pause(self) -> None:
        """Pair nobody until the tournament is resumed. Running matches go on."""
        checks.check_pause(self.tournament)
        self.tournament.status = "paused"
        self.tournament.paused_at = self._now

    def resume(self) -> None:
        """Go on pairing. An arena gets back the time for which it was paused."""
        checks.check_resume(self.tournament)
        self.tournament.status = "running"
        if self.tournament.ends:
            self.tournament.ends += self._now - self.tournament.paused_at

    def cancel(self) -> None:
        """End the tournament with no winner, and drop its running games."""
        checks.check_cancel(self.tournament)
        self.tournament.status = "cancelled"
        self.tournament.drop(self.tournament.running)

    def enter_result(self, number: int, winner: int | None, score: tuple[int, int]) -> None:
        """Give or correct a result. A knockout is redrawn, unless it has been played on."""
        tournament = self.tournament
        game = checks.game_numbered(tournament, number)
        checks.check_result(tournament, game)
        if winner not in (None, *game.players):
            raise TournamentError("bad_result", "there is no such player in that game")
        if winner is not None and score[game.players.index(winner)] < max(score):
            raise TournamentError("bad_result", "the winner has the lower score")
        old = game.result
        if winner is None:
            game.result = self._result_with_no_winner(game)
            game.result.score = score
        else:
            game.result = Result(winner=winner, how="entered", score=score, at=self._now)
            if old and old.is_by_absence:
                corrections.undo_absence(tournament, game, old, game.result)
        if tournament.rules.kind == "knockout":
            if winner is not None:
                tournament.players[winner].is_withdrawn = False
                tournament.players[winner].is_removed = False
            self._pair_again(knockout.games_no_longer_drawn(tournament))

    def clear_result(self, number: int) -> None:
        """Have a game played afresh. The pairings that followed from it are made again."""
        tournament = self.tournament
        game = checks.game_numbered(tournament, number)
        checks.check_clear(tournament, game)
        if game.result is None:
            return
        self._pair_again(corrections.games_following(tournament, game))
        for index in game.players:
            tournament.players[index].is_withdrawn = False
            tournament.players[index].missed_game = None
        game.result = None
        game.match = None
        game.table = None

    def move_to_a_board(self, number: int) -> None:
        """Have a running game played in the room, so that the organiser enters its result."""
        game = checks.game_numbered(self.tournament, number)
        checks.check_board(self.tournament, game)
        game.is_on_board = True
        game.match = None

    def report(
        self,
        game: Game,
        winner: int | None,
        score: tuple[int, int],
        absent: list[int],
        *,
        is_withdrawal: bool = False,
        early_end: EarlyEnd | None = None,
    ) -> None:
        """Take in an online match's result, and withdraw whoever did not come.

        `winner` and `absent` are seats of the match, 0 or 1, and not players' indices.
        With `is_withdrawal`, whoever is absent was taken out before his time was up.
        """
        for seat in absent:
            player = self.tournament.players[game.players[seat]]
            player.is_withdrawn = True
            player.missed_game = None if is_withdrawal else game.number
        if winner is not None:
            game.result = self._played_result(game, winner, score)
            game.result.early_end = early_end
        elif not absent:  # it was void through nobody's fault, so it is replayed
            game.match = None
        if game.result is None:
            self._settle_if_short_of_players(game)

    def settle_withdrawals(self) -> None:
        """Give a result to each running game that has lost a player."""
        for game in self.tournament.running:
            self._settle_if_short_of_players(game)

    def move_on(self) -> None:
        """Start on time, settle byes and walkovers, and make every pairing that can be made."""
        tournament = self.tournament
        self._start_if_due()
        self.settle_withdrawals()
        while tournament.status == "running" and (
            games := pairing.next_games(tournament, self._now)
        ):
            for game in games:
                self._add(game)
        self._number_boards()
        if tournament.ends and tournament.status == "running":
            tournament.has_stopped_pairing = self._now >= tournament.ends
        is_idle = tournament.status == "running" and not tournament.running
        if is_idle and self._now >= (tournament.ends or 0):
            tournament.status = "finished"

    def _admit(self, entrant: Entrant) -> None:
        tournament = self.tournament
        index = tournament.index_of(entrant)
        if index in tournament.active:
            return
        if index == len(tournament.players):
            tournament.players.append(entrant)
        player = tournament.players[index]
        player.is_withdrawn = False
        player.missed_game = None
        if tournament.has_started:
            player.is_checked_in = True
            pairing.add_to_draw(tournament, index)

    def _start_if_due(self) -> None:
        tournament = self.tournament
        starts = tournament.rules.starts
        if tournament.has_started or starts is None or self._now < starts:
            return
        if len(tournament.present) >= checks.FEWEST_PLAYERS:
            self.start()
        else:  # the organiser starts it, or the next two to come would shut the rest out
            tournament.rules.starts = None

    def _add(self, game: Game) -> None:
        tournament = self.tournament
        tournament.games_made += 1
        game.number = tournament.games_made
        game.length = tournament.length_of(game)
        tournament.games.append(game)
        self._settle_if_short_of_players(game)

    def _number_boards(self) -> None:
        taken = {game.table for game in self.tournament.running}
        free = (number for number in count(1) if number not in taken)
        for game in self.tournament.running:
            game.table = game.table or next(free)

    def _settle_if_short_of_players(self, game: Game) -> None:
        players = self.tournament.players
        here = [index for index in game.players if not players[index].is_withdrawn]
        if game.is_bye:
            game.result = Result(winner=here[0] if here else None, how="bye", at=self._now)
        elif not here:
            game.result = self._result_with_no_winner(game)
        elif len(here) == 1 and game.match in self.under_way:
            seat = game.players.index(here[0])
            game.result = self._played_result(game, seat, self.score_of(game))
            game.result.is_retirement = True
        elif len(here) == 1:
            was_late = any(players[index].missed_game == game.number for index in game.players)
            game.result = Result(
                winner=here[0], how="no_show", at=self._now, is_withdrawal=not was_late
            )

    def _played_result(self, game: Game, winning_seat: int, score: tuple[int, int]) -> Result:
        """However it was won, tie-breaks give the winner the match's length, as on a real board."""
        length = self.tournament.length_of(game)
        first, second = score
        return Result(
            winner=game.players[winning_seat],
            how="played",
            score=(length, second) if winning_seat == 0 else (first, length),
            full_score=score if score[winning_seat] > length else None,
            at=self._now,
        )

    def _result_with_no_winner(self, game: Game) -> Result:
        had_begun = game.match in self.under_way or (
            game.result is not None and game.result.how in ("played", "abandoned")
        )
        return Result(winner=None, how="abandoned" if had_begun else "no_show", at=self._now)

    def _pair_again(self, outdated: list[Game]) -> None:
        """Drop the games that a correction has overtaken, so that `move_on` pairs anew."""
        is_under_way = any(game.match in self.under_way for game in outdated)
        if is_under_way and not self.may_void_later_matches:
            raise TournamentError("played_on", "a later match is under way")
        checks.require_unplayed(outdated)
        self.tournament.drop(outdated)
        self.tournament.reopen()

"""A game: its opening and its log of moves, with undo and computer turns on top."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Self

from rummy_tutor.coach.comments import Comment, comment_on
from rummy_tutor.coach.explanations import explain
from rummy_tutor.coach.hints import Hint, hint
from rummy_tutor.coach.prompts import prompt
from rummy_tutor.coach.review import Review, RoundReview
from rummy_tutor.coach.verdicts import Verdict, require_legal
from rummy_tutor.coach.words import Names, seat_names
from rummy_tutor.engine.cards import Cards
from rummy_tutor.engine.comparing import compares_with_text
from rummy_tutor.engine.errors import RummyError, SetupError
from rummy_tutor.engine.flow import advance
from rummy_tutor.engine.games import rules_named
from rummy_tutor.engine.melds import Melds
from rummy_tutor.engine.moves import NEXT, Move, Moves
from rummy_tutor.engine.notation import read_move
from rummy_tutor.engine.rules import Rules
from rummy_tutor.engine.state import State
from rummy_tutor.engine.view import View, view_of
from rummy_tutor.play import saving
from rummy_tutor.play.files import FileError, PathLike
from rummy_tutor.play.house.settings import rules_from, settings_of
from rummy_tutor.play.openings import Opening, dealt, opening_from, set_up
from rummy_tutor.play.results import Outcome, Scores
from rummy_tutor.play.seating import Bots, player_of, seated, stored_name
from rummy_tutor.render.notebook import view_html
from rummy_tutor.strategy.choices import legal_moves


@compares_with_text(lambda played: str(played.move))
class Played(NamedTuple):
    seat: int | None
    """None for `next`, which is nobody's move."""
    move: Move


class Game:
    """A game of contract rummy. You are seat 0, unless `bots` says otherwise.

    With `auto=False` computer players move only on `step`, so that a page can pace them.
    """

    def __init__(
        self,
        rules: str | Rules,
        players: int = 4,
        *,
        seed: int | None = None,
        bots: Bots = "steady",
        rounds: Iterable[int] | None = None,
        auto: bool = True,
        names: Names | None = None,
    ) -> None:
        self._begin(dealt(rules_named(rules), players, seed, rounds), bots, auto, names)

    @classmethod
    def from_position(
        cls,
        rules: str | Rules,
        round: int,
        hands: Sequence[str | None],
        *,
        seed: int = 0,
        bots: Bots = None,
        auto: bool = True,
        names: Names | None = None,
        **position: Any,
    ) -> Self:
        """One round, from its middle. The keywords are the fields of `engine.position.Position`."""
        opening = set_up(rules_named(rules), seed, {"round": round, "hands": hands, **position})
        game = cls.__new__(cls)
        game._begin(opening, bots, auto, names)
        return game

    def _begin(self, opening: Opening, bots: Bots, auto: bool, names: Names | None) -> None:
        players = opening.state.players
        self.bots = seated(bots, players)
        self.names = tuple(map(str, names or seat_names(players)))
        if len(self.names) != players:
            raise SetupError(f"Give {players} names, one for each seat.")
        self.auto = auto
        self._opening = opening
        self._state = opening.state
        self._log: list[Played] = []
        self._written: list[str] = []
        # Each round's first state, by its place in the log: undo replays from the last of them.
        self._deals = {0: opening.state}
        self._let_computers_move()

    @property
    def state(self) -> State:
        return self._state

    @property
    def log(self) -> tuple[Played, ...]:
        return tuple(self._log)

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def waiting_on(self) -> int | None:
        return self._state.waiting_on

    @property
    def round_over(self) -> bool:
        return self._state.round_over

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners

    @property
    def melds(self) -> Melds:
        return Melds(self._state.melds)

    @property
    def scores(self) -> Scores:
        return Scores.of(self.view(0), self.names)

    def hand(self, seat: int = 0) -> Cards:
        return Cards(self.view(seat).hand)

    def view(self, seat: int = 0) -> View:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise SetupError(f"There is no seat {seat!r:.40}: they are 0 to {self.players - 1}.")
        return view_of(self._state, seat)

    def legal_moves(self) -> Moves:
        return Moves(legal_moves(self._acting_view()))

    def explain(self, move: str | Move, seat: int | None = None) -> Verdict:
        """What the move would do, or why it is refused, without playing it."""
        return explain(self._acting_view(seat), read_move(move, self._state.deck), self.names)

    def hint(self) -> Hint:
        return hint(self._acting_view(), self.names)

    def review(self, seat: int | None = None) -> Review:
        """A seat's play so far: grades, the costliest decisions, luck, and finished rounds open."""
        seat = self._first_person() if seat is None else self.view(seat).seat
        ends = [start - 1 for start in self._deals if start] + [len(self._log)]
        return Review(
            [
                RoundReview(start, first, [m for _, m in self._log[start:end]], seat, self.names)
                for (start, first), end in zip(self._deals.items(), ends, strict=True)
            ]
        )

    def grade(self, move: str | Move) -> Comment:
        """The coach's opinion of a legal move, without playing it."""
        move, view = read_move(move, self._state.deck), self._acting_view()
        require_legal(view, move, self.names)
        if view.round_over:
            raise RummyError("Dealing the next round is no decision, so it has no grade.")
        return comment_on(view, move, self.names)

    def play(self, move: str | Move, seat: int | None = None) -> Outcome:
        """Make a move for the awaited seat, or for `seat`. Computer players then move."""
        move, before = read_move(move, self._state.deck), self._acting_view(seat)
        require_legal(before, move, self.names)
        self._record(move)
        self._let_computers_move()
        return Outcome(move, before, self.view(before.seat), self.names)

    def step(self) -> Move | None:
        """Make one computer move, if a computer player is awaited."""
        seat = self.waiting_on
        bot = None if seat is None else self.bots[seat]
        if bot is None:
            return None
        view = self._acting_view()
        move = read_move(player_of(bot)(view))
        require_legal(view, move, self.names)
        self._record(move)
        return move

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    def undo(self) -> None:
        """Return to the last decision that a person made."""
        place = self._last_decision()
        if place is None:
            raise RummyError("There is nothing to undo: you have not made a move yet.")
        self.rewind(place)

    def rewind(self, place: int) -> None:
        """Keep only the first `place` moves of the log."""
        self._state = self.state_before(place)
        del self._log[place:], self._written[place:]
        self._deals = {start: state for start, state in self._deals.items() if start <= place}

    def state_before(self, place: int) -> State:
        """The state in which the move at that place in the log was made."""
        if not 0 <= place <= len(self._log):
            raise SetupError(f"This game has {len(self._log)} moves; there is no move {place}.")
        start = max(start for start in self._deals if start <= place)
        state = self._deals[start]
        for _, move in self._log[start:place]:
            state = advance(state, move)
        return state

    def replay(self) -> Iterator[tuple[State, Move]]:
        """Each move so far, with the state in which it was made."""
        state = self._opening.state
        for _, move in self.log:
            yield state, move
            state = advance(state, move)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": saving.FORMAT,
            "rules": settings_of(self.rules),
            "start": self._opening.to_dict(),
            "bots": list(map(stored_name, self.bots)),
            "names": list(self.names),
            "moves": list(self._written),
        }

    @classmethod
    def from_dict(cls, data: object, *, auto: bool = True, bots: Bots = None) -> Self:
        saved = saving.checked(data)
        names = saved.get("names")
        game = cls.__new__(cls)
        opening = opening_from(rules_from(saved["rules"]), saved["start"])
        game._begin(opening, bots or saved["bots"], False, names if type(names) is list else None)
        for number, written in enumerate(saved["moves"], start=1):
            try:
                move = read_move(written)
                require_legal(game._acting_view(), move, game.names)
            except RummyError as error:
                raise saving.SavedGameError(f"Its move {number} is damaged: {error}") from None
            game._record(move)
        game.auto = auto
        game._let_computers_move()
        return game

    def save(self, path: PathLike) -> None:
        saving.write_saved(path, self.to_dict())

    @classmethod
    def load(cls, path: PathLike, *, bots: Bots = None) -> Self:
        """The saved game, at the same move. `bots` replaces its computer players."""
        try:
            return cls.from_dict(saving.read_saved(path), bots=bots)
        except FileError:
            raise
        except RummyError as error:
            raise saving.SavedGameError(f"{path} cannot be opened. {error}") from None

    def __str__(self) -> str:
        view = self._shown_view()
        return f"{view}\n{prompt(view, self.names)}"

    def __repr__(self) -> str:
        return f"<Game: {self.rules.title} round {self.round}, {len(self._log)} moves played>"

    def _repr_html_(self) -> str:
        view = self._shown_view()
        return view_html(view, self.names, prompt(view, self.names))

    def _record(self, move: Move) -> None:
        seat, self._state = self.waiting_on, advance(self._state, move)
        self._log.append(Played(seat, move))
        self._written.append(str(move))
        if move == NEXT:
            self._deals[len(self._log)] = self._state

    def _let_computers_move(self) -> None:
        while self.auto and self.step():
            pass

    def _last_decision(self) -> int | None:
        for place in reversed(range(len(self._log))):
            seat = self._log[place].seat
            if seat is None or self.bots[seat] is None:
                return place
        return None

    def _first_person(self) -> int:
        return self.bots.index(None) if None in self.bots else 0

    def _acting_view(self, seat: int | None = None) -> View:
        seat = self.waiting_on if seat is None else seat
        return self.view(self._first_person() if seat is None else seat)

    def _shown_view(self) -> View:
        view = self._acting_view()
        return view if self.bots[view.seat] is None else self.view(self._first_person())

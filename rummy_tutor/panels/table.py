"""`rt.table`: the card table for a notebook's own game."""

import traitlets

from rummy_tutor.activities.help import FULL_HELP, UNAIDED_GAME
from rummy_tutor.activities.playing import Playing
from rummy_tutor.engine.errors import SetupError
from rummy_tutor.engine.rules import Rules
from rummy_tutor.panels.notebook_panel import NotebookPanel, action
from rummy_tutor.play.game import Game
from rummy_tutor.wire import playing as wire
from rummy_tutor.wire.playing import Coaching, Hinted, Listed, Moved, PlayData, Remarked


class TablePanel(NotebookPanel):
    kind = "game"

    last_move = traitlets.Any(None, read_only=True)
    last_refusal = traitlets.Any(None, read_only=True)

    def __init__(self, game: Game, seat: int | None, coach: bool) -> None:
        if not isinstance(game, Game):
            raise SetupError(f'A table needs a game, like Game("nordic"), not {game!r:.60}.')
        people = [number for number, bot in enumerate(game.bots) if bot is None] or [0]
        seats = people if seat is None else [game.view(seat).seat]
        super().__init__("table")
        self.game = game
        self._playing = Playing(game, seats, FULL_HELP if coach else UNAIDED_GAME)
        self._revision = 0
        game.observe(self._on_game)
        self.refresh()

    def _on_game(self, _game: Game) -> None:
        self._revision += 1
        self.refresh()

    def _shown(self) -> PlayData:
        return wire.play_data(self._playing, self.model_id, self._revision)

    def _rules(self) -> Rules:
        return self.game.rules

    @action
    def _move(self, text: str, revision: int, coach: Coaching = "off") -> Moved:
        return wire.moved(self._playing, text, coach)

    @action
    def _grade(self, place: int, coach: Coaching = "off") -> Remarked:
        return wire.remarked(self._playing, place, coach)

    @action
    def _step(self, revision: int) -> None:
        if revision == self._revision:
            self._playing.step()

    @action
    def _undo(self, revision: int) -> None:
        self._playing.undo()

    @action
    def _hint(self) -> Hinted:
        return wire.hinted(self._playing)

    @action
    def _moves(self) -> Listed:
        return wire.listed(self._playing)

"""Gymnasium environments in which the agent plays one side and the engine the other."""

from typing import Any, TypeAlias

import gymnasium
import numpy
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ..batch import Batch
from ..constants import Level, Mark, Outcome
from ..engine import Engine
from ..errors import ArgumentError
from ..game import Game
from ._common import RENDER_METADATA, Actions, Observation, checked_render_mode, starting_position

_Info: TypeAlias = dict[str, Any]
_Array: TypeAlias = NDArray[Any]

_REWARDS = numpy.array(
    [(outcome is Outcome.WIN) - (outcome is Outcome.LOSS) for outcome in Outcome]
)


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, _Array]):
    """`num_envs` games from the position of `game`, with the agent as `mark`.

    By default the game is tic-tac-toe and the agent moves first. The engine plays at `level`, and
    searches at most `nodes` positions a move. The reward comes at the end: 1, 0 or -1. An action
    that the mask forbids loses, and sets `info["illegal"]`. A game that has ended starts again on
    the next step, which ignores its action.
    """

    metadata = {**RENDER_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        game: Game | None = None,
        *,
        level: int = Level.MEDIUM,
        mark: Mark | None = None,
        nodes: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        self._start = starting_position(game)
        self._mark = Mark(self._start.turn or Mark.X) if mark is None else Mark(mark)
        self._engine_opens = self._mark is not self._start.turn
        if self._engine_opens and _can_end_at_once(self._start):
            raise ArgumentError("the engine could end the game before the agent has moved")
        self._engine = Engine(level, time_ms=None, nodes=nodes)
        self._scratch = Game()
        self._actions = Actions(self._start)
        self._batch: Batch | None = None

        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.single_action_space = self._actions.space()
        self.single_observation_space = self._actions.observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observation, _Info]:
        if options and "reset_mask" in options:
            raise ArgumentError("reset_mask is not supported: ended games restart by themselves")
        super().reset(seed=seed)
        if seed is not None or self._batch is None:
            self._engine.seed = int(self.np_random.integers(2**31))
        batch = self._batch = Batch(self._start, self.num_envs)
        self._ended = numpy.zeros(self.num_envs, bool)
        batch.step(self._replies(batch, numpy.full(self.num_envs, self._engine_opens)))
        self._planes, self._legal = batch.observe()
        return self._observation(), {}

    def step(self, actions: ArrayLike) -> tuple[Observation, _Array, _Array, _Array, _Info]:
        batch = self._require_reset()
        moves = self._actions.cells(actions, self._legal)
        moves[self._ended] = Batch.WAIT
        outcomes = batch.step(moves)
        due = numpy.where(self._ended, self._engine_opens, outcomes == Outcome.UNKNOWN)
        replies = self._replies(batch, due)
        answers = batch.step(replies)
        self._ended = (outcomes != Outcome.UNKNOWN) | (answers != Outcome.UNKNOWN)

        # The batch has restarted the ended games, so their last boards come from the ones before.
        last = self._planes.reshape(self.num_envs, -1, 2)
        for plane, cells in enumerate((moves, replies)):
            games = numpy.flatnonzero(self._ended & (cells < last.shape[1]))
            last[games, cells[games], plane] = 1
        planes, self._legal = batch.observe()
        planes[self._ended] = self._planes[self._ended]
        self._planes = planes

        rewards = (_REWARDS[outcomes] - _REWARDS[answers]).astype(numpy.float64)
        info = {"illegal": moves == Batch.RESIGN, "_illegal": numpy.ones(self.num_envs, bool)}
        return self._observation(), rewards, self._ended.copy(), numpy.zeros_like(self._ended), info

    def render(self) -> tuple[Any, ...] | None:
        self._require_reset()
        if self.render_mode is None:
            return None
        board, texts = self._start.copy(), []
        for marks in self._planes @ numpy.array([self._mark, self._mark.opponent]):
            board.start_from(marks, self._mark)
            texts.append(str(board))
        return tuple(texts)

    def _require_reset(self) -> Batch:
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._batch

    def _replies(self, batch: Batch, due: _Array) -> _Array:
        cells = numpy.full(self.num_envs, Batch.WAIT, numpy.int32)
        for index in numpy.flatnonzero(due).tolist():
            cells[index] = self._engine.choose(batch.copy_game(index, self._scratch))
        return cells

    def _observation(self) -> Observation:
        masks = self._actions.masks(self._legal)
        masks[self._ended] = 0
        return {"observation": self._planes.astype(numpy.int8), "action_mask": masks}


class Env(gymnasium.Env[Observation, Any]):
    """One game against the engine. The arguments, rewards and info are those of `VectorEnv`."""

    metadata = RENDER_METADATA

    def __init__(
        self,
        game: Game | None = None,
        *,
        level: int = Level.MEDIUM,
        mark: Mark | None = None,
        nodes: int = 10_000,
        render_mode: str | None = None,
    ) -> None:
        self._one = VectorEnv(1, game, level=level, mark=mark, nodes=nodes, render_mode=render_mode)
        self._in_play = False
        self.render_mode = render_mode
        self.action_space = self._one.single_action_space
        self.observation_space = self._one.single_observation_space

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observation, _Info]:
        super().reset(seed=seed)
        observations, _ = self._one.reset(seed=seed)
        self._in_play = True
        return _only(observations), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, _Info]:
        if not self._in_play:
            raise gymnasium.error.ResetNeeded("no game is in play: call reset first")
        observations, rewards, ended, _, infos = self._one.step([action])
        self._in_play = not ended[0]
        info = {"illegal": bool(infos["illegal"][0])}
        return _only(observations), float(rewards[0]), not self._in_play, False, info

    def render(self) -> Any:
        texts = self._one.render()
        return texts[0] if texts else None


def _only(observations: Observation) -> Observation:
    return {name: arrays[0] for name, arrays in observations.items()}


def _can_end_at_once(game: Game) -> bool:
    for cell in game.legal_moves:
        game.move(cell)
        ended = game.is_finished
        game.undo()
        if ended:
            return True
    return False

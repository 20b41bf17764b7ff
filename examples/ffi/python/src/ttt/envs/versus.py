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
from ._common import (
    RENDER_METADATA,
    Actions,
    Observation,
    Planes,
    Start,
    checked_render_mode,
    starting_position,
)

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
    the next step, which ignores its action. With `max_episode_steps`, a game that is not over after
    so many of the agent's moves is truncated, and starts again likewise.
    """

    metadata = {**RENDER_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        game: Start = None,
        *,
        level: int = Level.MEDIUM,
        mark: Mark | None = None,
        nodes: int = 10_000,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if max_episode_steps is not None and max_episode_steps < 1:
            raise ArgumentError(f"max_episode_steps must be positive, not {max_episode_steps}")
        self._most_steps = max_episode_steps
        self._start = starting_position(game)
        self._mark = Mark(self._start.turn or Mark.X) if mark is None else Mark(mark)
        self._engine_opens = self._mark is not self._start.turn
        if self._engine_opens and _can_end_at_once(self._start):
            raise ArgumentError("the engine could end the game before the agent has moved")
        self._engine = _opponent(level, nodes)
        self._seed = 0
        self._actions, self._seen = Actions(self._start), Planes(self._start)
        self._batch: Batch | None = None

        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.single_action_space = self._actions.space()
        self.single_observation_space = self._actions.observation_space(self._seen)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Observation, _Info]:
        if options and "reset_mask" in options:
            raise ArgumentError("reset_mask is not supported: ended games restart by themselves")
        super().reset(seed=seed)
        if seed is not None or self._batch is None:
            self._seed = int(self.np_random.integers(2**62))
        batch = self._batch = Batch(self._start, self.num_envs)
        self._ended = numpy.zeros(self.num_envs, bool)
        self._steps = numpy.zeros(self.num_envs, int)
        batch.step(self._replies(batch, self._engine_opens))
        self._planes, self._legal = batch.observe()
        self._ages = batch.observe_ages() if self._seen.oldest else None
        self._masks = self._actions.masks(self._legal)
        return self._observation(), {}

    def step(self, actions: ArrayLike) -> tuple[Observation, _Array, _Array, _Array, _Info]:
        batch = self._require_reset()
        moves = self._actions.cells(actions, self._legal)
        moves[self._ended] = Batch.WAIT
        outcomes = batch.step(moves)
        due = numpy.where(self._ended, self._engine_opens, outcomes == Outcome.UNKNOWN)
        replies = self._replies(batch, due)
        answers = batch.step(replies)
        terminated = (outcomes | answers) != Outcome.UNKNOWN
        self._steps = numpy.where(self._ended, 0, self._steps + 1)
        truncated = ~terminated & (self._steps == (self._most_steps or -1))
        self._ended = terminated | truncated

        # The batch has restarted the ended games, so their last boards come from the ones before.
        for plane, cells in enumerate((moves, replies)):
            self._place(plane, numpy.where(terminated, cells, Batch.WAIT))
        planes, self._legal = batch.observe()
        planes[terminated], self._legal[terminated] = self._planes[terminated], False
        self._planes = planes
        if self._ages is not None:
            self._ages[~terminated] = batch.observe_ages()[~terminated]
        self._masks = self._actions.masks(self._legal)
        self._masks[terminated] = 0
        if truncated.any():
            batch.step(numpy.where(truncated, Batch.RESIGN, Batch.WAIT))

        rewards = (_REWARDS[outcomes] - _REWARDS[answers]).astype(numpy.float64)
        info = {"illegal": moves == Batch.RESIGN, "_illegal": numpy.ones(self.num_envs, bool)}
        return self._observation(), rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[numpy.bool_]:
        """Each game's legal actions. Where it has ended, and any action is ignored, all are."""
        self._require_reset()
        return numpy.logical_or(self._masks, self._ended[:, None])

    def render(self) -> tuple[Any, ...] | None:
        self._require_reset()
        if self.render_mode is None:
            return None
        board, texts = self._start.copy(), []
        for marks in self._planes @ numpy.array([self._mark, self._mark.opponent]):
            board.start_from(marks, self._mark)
            texts.append(str(board))
        return tuple(texts)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_engine": (self._engine.level, self._engine.nodes)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        level, nodes = state["_engine"]
        vars(self).update(state, _engine=_opponent(level, nodes))

    def _require_reset(self) -> Batch:
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._batch

    def _replies(self, batch: Batch, due: ArrayLike) -> _Array:
        # A seed for each step leaves nothing in the engine that a copy of this environment lacks.
        self._engine.seed = self._seed = self._seed + 1
        return self._engine.choose_in_batch(batch, due)

    def _place(self, plane: int, cells: _Array) -> None:
        """Plays a side's moves on the boards that were last observed."""
        stones = self._planes.reshape(self.num_envs, -1, 2)
        games = numpy.flatnonzero(cells < stones.shape[1])
        stones[games, cells[games], plane] = 1
        if self._ages is not None:
            ages = self._ages.reshape(self.num_envs, -1)
            ages[games] += stones[games, :, plane]
            gone = ages > self._seen.oldest
            stones[gone], ages[gone] = 0, 0

    def _observation(self) -> Observation:
        planes = self._seen.join(self._planes, self._ages, self._legal)
        return {"observation": planes, "action_mask": self._masks.copy()}


class Env(gymnasium.Env[Observation, Any]):
    """One game against the engine. The arguments, rewards and info are those of `VectorEnv`."""

    metadata = RENDER_METADATA

    def __init__(
        self,
        game: Start = None,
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

    def action_masks(self) -> NDArray[numpy.bool_]:
        """The legal actions, as sb3-contrib's MaskablePPO asks for them."""
        mask: NDArray[numpy.bool_] = self._one.action_masks()[0]
        return mask

    def render(self) -> Any:
        texts = self._one.render()
        return texts[0] if texts else None


def _opponent(level: int, nodes: int) -> Engine:
    engine = Engine(level, time_ms=None, nodes=nodes)
    if engine.nodes is not None and engine.nodes <= 50_000:
        engine.memory = 2**20  # enough, and each step's seed clears all of it
    return engine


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

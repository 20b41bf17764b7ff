"""An environment with an agent on each side, after PettingZoo's classic games."""

from collections.abc import Iterator
from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from .. import _native
from ..batch import Batch
from ..constants import PASS, Ending, Mark
from ..errors import ArgumentError, StateError
from ..game import Game, GameCopy, copy_out
from ._common import (
    RENDER_METADATA,
    Actions,
    Observation,
    Planes,
    Start,
    checked_render_mode,
    starting_position,
)


class TurnBasedEnv:
    """Two agents take turns from the position of `game`, tic-tac-toe by default.

    It has the interface of PettingZoo's `AECEnv`, and needs no PettingZoo. "player_0" moves first.
    The rewards come at the end: 1 and -1, or 0 each. An action that the mask forbids gives its
    agent -1 and the other 0, and both terminates and truncates the game. Unlike in PettingZoo's
    `tictactoe_v3`, cells count by rows.
    """

    metadata = {**RENDER_METADATA, "name": "ttt_v0", "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: Start = None, *, render_mode: str | None = None) -> None:
        self._start = starting_position(game)
        self._actions, self._seen = Actions(self._start), Planes(self._start)
        first = self._start.turn or Mark.X
        self._marks = {"player_0": first, "player_1": first.opponent}
        self.possible_agents = list(self._marks)
        self.render_mode = checked_render_mode(render_mode)
        self.action_spaces = {agent: self._actions.space() for agent in self._marks}
        self.observation_spaces = {
            agent: self._actions.observation_space(self._seen) for agent in self._marks
        }
        self.reset()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed does nothing."""
        self._game = self._start.copy()
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def step(self, action: Any) -> None:
        """Acts for `agent_selection`. After the end, each agent steps once more, with None."""
        if not self.agents:
            raise StateError("the game is over: call reset")
        agent = self.agent_selection
        other = self.possible_agents[agent == self.possible_agents[0]]
        if not self._game.is_finished:
            self._play(agent, other, int(self._actions.cells([action], self._legal())[0]))
        elif action is None:
            self._dismiss(agent)
        else:
            raise ArgumentError(f"the game is over, so the action must be None, not {action}")
        self.agent_selection = other

    def observe(self, agent: str) -> Observation:
        """The agent's own stones are plane 0, and its mask is all 0 unless it is to move."""
        mark = self._marks[agent]
        board, legal = numpy.asarray(self._game), self._legal()
        stones = board[..., None] == numpy.array([mark, mark.opponent])
        ages = numpy.reshape(list(self._game.ages), board.shape) if self._seen.oldest else None
        mask = self._actions.masks(legal)[0] * (self._game.turn is mark)
        return {"observation": self._seen.join(stones, ages, legal), "action_mask": mask}

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """The observation, reward, termination, truncation and info of `agent_selection`."""
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def render(self) -> str | None:
        return str(self._game) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, for an `Engine` or a `Record`."""
        return copy_out(lambda game, to: _native.game_copy(to, game), self._game, GameCopy)

    def copy_game(self) -> Game:
        """A new game as this one stands, to play on."""
        return self._game.copy()

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "TurnBasedEnv":
        return self

    def _legal(self) -> NDArray[numpy.bool_]:
        legal = numpy.zeros((1, self._game.width * self._game.height), bool)
        legal[0, [cell for cell in self._game.legal_moves if cell != PASS]] = True
        return legal

    def _play(self, agent: str, other: str, cell: int) -> None:
        if cell == Batch.RESIGN:
            self._game.end(self._marks[other], Ending.FORFEIT)
            self.rewards[agent] = -1.0
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._game.move(cell)
            if winner := self._game.winner:
                self.rewards = {a: 1.0 if m is winner else -1.0 for a, m in self._marks.items()}
        self.terminations = dict.fromkeys(self.agents, self._game.is_finished)
        self._cumulative_rewards = self.rewards.copy()

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        del self.terminations[agent], self.truncations[agent], self.infos[agent]
        del self._cumulative_rewards[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)

"""Environments for reinforcement learning. They need Gymnasium 1.1 or later.

`Env` and `VectorEnv` play against the engine, and `TurnBasedEnv` has an agent on each side.
Importing this package registers "ttt/TicTacToe-v0", "ttt/FourInARow-v0", "ttt/Gomoku-v0" and
"ttt/Renju-v0" with Gymnasium.
"""

import gymnasium

from ..constants import Rule
from ..game import Game
from .turns import TurnBasedEnv
from .versus import Env, VectorEnv

__all__ = ["Env", "TurnBasedEnv", "VectorEnv"]

for _name, _game in {
    "TicTacToe": Game(),
    "FourInARow": Game(7, 6, 4, Rule.GRAVITY),
    "Gomoku": Game(15),
    "Renju": Game(15, rules=Rule.RENJU),
}.items():
    gymnasium.register(
        f"ttt/{_name}-v0",
        entry_point="ttt.envs:Env",
        vector_entry_point="ttt.envs:VectorEnv",
        kwargs={"game": _game},
    )

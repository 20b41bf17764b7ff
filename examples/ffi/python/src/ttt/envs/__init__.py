"""Environments for reinforcement learning. They need Gymnasium 1.1 or later.

`Env` and `VectorEnv` play against the engine, and `TurnBasedEnv` has an agent on each side.
Importing this package registers "ttt/TicTacToe-v0", "ttt/FourInARow-v0", "ttt/Gomoku-v0",
"ttt/Renju-v0", "ttt/Misere-v0", "ttt/Vanishing-v0" and "ttt/Ultimate-v0" with Gymnasium.
"""

import gymnasium

from ..constants import Rule
from .turns import TurnBasedEnv
from .versus import Env, VectorEnv

__all__ = ["Env", "TurnBasedEnv", "VectorEnv"]

# As arguments of Game, since a spec must survive JSON.
for _name, _game in {
    "TicTacToe": {"width": 3},
    "FourInARow": {"width": 7, "height": 6, "rules": Rule.GRAVITY},
    "Gomoku": {"width": 15},
    "Renju": {"width": 15, "rules": Rule.RENJU},
    "Misere": {"width": 3, "rules": Rule.MISERE},
    "Vanishing": {"width": 3, "rules": Rule.VANISHING},
    "Ultimate": {"width": 9, "rules": Rule.ULTIMATE},
}.items():
    gymnasium.register(
        f"ttt/{_name}-v0",
        entry_point="ttt.envs:Env",
        vector_entry_point="ttt.envs:VectorEnv",
        kwargs={"game": _game},
    )

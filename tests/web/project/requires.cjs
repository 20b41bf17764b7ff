const { Engine, Game } = require("libttt");

const game = new Game();
for (const move of ["a1", "b1", "a2", "b2"]) game.move(move);
console.log(game.cellName(new Engine().choose(game)));

// A game from `require` must suit an engine from `import`: there is one copy of the library.
const { Game } = require("libttt");

const game = new Game();
for (const move of ["a1", "b1", "a2", "b2"]) game.move(move);
import("libttt").then(({ Engine }) => console.log(game.cellName(new Engine().choose(game))));

import { Engine, Game, load } from "libttt/fetch";
import url from "libttt/tic-tac-toe.wasm";

await load(url);
const game = new Game();
game.move("a1");
document.querySelector("output").textContent = game.cellName(new Engine().choose(game));

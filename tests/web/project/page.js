import { Engine, Game } from "libttt";

const moves = ["h8", "a1", "i8", "g8", "j8", "a3", "k8", "a5"];
const game = new Game({ size: 15 });
for (const move of moves) game.move(move);
const own = game.cellName(new Engine().choose(game));

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  document.querySelector("output").textContent = `page ${own}, worker ${data}`;
};
// At once, while the worker is still loading.
worker.postMessage(moves);

// One board in Vue and one in React, as the README shows them. Each click is answered.
import { Engine, Game } from "libttt/tic-tac-toe";
import { createElement, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import { createApp, h, reactive, ref } from "vue";

function play(game, engine) {
  game.move(game.legalMoves[0]);
  game.move(engine.choose(game));
  return game;
}

const label = (game) => game.marks.map((mark) => mark ?? ".").join("");

function mount(id) {
  return document.body.appendChild(Object.assign(document.createElement("div"), { id }));
}

createApp({
  setup() {
    const [game, engine] = [ref(new Game()), reactive(new Engine())];
    return () => h("button", { onClick: () => play(game.value, engine) }, label(game.value));
  },
}).mount(mount("vue"));

const engine = new Engine();

function Board() {
  const [game, setGame] = useState(() => new Game());
  const onClick = () => setGame((old) => play(old.copy(), engine));
  return createElement("button", { onClick }, label(game));
}

createRoot(mount("react")).render(createElement(StrictMode, null, createElement(Board)));

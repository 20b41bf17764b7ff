// The smaller entries. What is imported stays for good, so each test has a process of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { version } from "./support.js";

const PACKAGE = new URL("../../../examples/ffi/javascript/", import.meta.url);

/** Runs a function's text in the package's folder, where it can import the package by name. */
function alone(name, body) {
  const script = `await (${body})((await import("node:assert/strict")).default)`;
  test(name, () => {
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: PACKAGE });
  });
}

alone("tic-tac-toe plays, and names the import for the rest", async ({ equal, throws }) => {
  const { Book, Engine, Game, GameRecord, Match, Peer, recognizeInk } =
    await import("libttt/tic-tac-toe");
  const [match, engine] = [new Match(), new Engine()];
  while (!match.isFinished) match.act(engine.chooseInMatch(match));
  equal(match.ending, "full");
  const needs = (entry, call) =>
    throws(call, { code: "UNSUPPORTED", message: RegExp(`"${entry}"`) });
  needs("libttt/gomoku", () => engine.choose(new Game({ size: 15 })));
  needs("libttt/four", () => engine.solve(new Game({ width: 7, height: 6, rules: "gravity" })));
  needs("libttt/records", () => GameRecord.parse("b2"));
  needs("libttt/records", () => new Book());
  needs("libttt/peer", () => new Peer({ dialed: true }));
  needs("libttt/ink", () => recognizeInk([]));
});

alone(
  "tic-tac-toe has the small variants, and the coach as an import",
  async ({ deepEqual, equal, match, throws }) => {
    const { Engine, Game } = await import("libttt/tic-tac-toe");
    const [engine, game] = [new Engine(), new Game({ rules: "vanishing" })];
    equal(engine.choose(new Game({ rules: "misere" })), 4);
    while (!game.isFinished) game.move(engine.choose(game));
    deepEqual([game.winner, game.history.length], ["x", 13]);
    throws(() => engine.review(game), { code: "UNSUPPORTED", message: /"libttt\/coach"/ });
    throws(() => game.diagram(), { code: "UNSUPPORTED", message: /"libttt\/coach"/ });

    await import("libttt/coach");
    const review = engine.review(game);
    deepEqual([review.decision, game.diagram().slice(0, 4)], ["opening", "<svg"]);
    equal(engine.checkPuzzle(engine.makePuzzle(new Game(), 3)), 3);
    throws(() => engine.makePuzzle(new Game(), 7), {
      code: "UNSUPPORTED",
      message: /no such puzzle of 7 plies/,
    });
    const { GameRecord } = await import("libttt/records");
    const record = new GameRecord([game]);
    record.annotate(record.leaf(0), engine);
    match(record.toText(), /V\[100\]/);
  },
);

alone(
  "the code that is compiled for size finds the same legal moves",
  async ({ deepEqual, ok }) => {
    const { Game } = await import("libttt/tic-tac-toe");
    let fouls = 0;
    for (let seed = 1; seed <= 30; seed++) {
      const game = new Game(seed > 3 ? { size: 9 + (seed % 12), rules: "renju" } : {});
      for (let ply = 0; !game.isFinished; ply++) {
        const errors = game.marks.map((_, cell) => game.moveError(cell));
        const legal = [...errors.keys()].filter((cell) => errors[cell] === null);
        if (legal.length === 0) break;
        deepEqual(game.legalMoves, legal);
        fouls += errors.includes("DOUBLE_THREE");
        game.move(legal[(seed * 7919 * (ply + 1) ** 2) % legal.length]);
      }
    }
    ok(fouls > 50);
  },
);

alone("Ultimate is an entry, and plays as in the whole", async ({ deepEqual, throws }) => {
  const { Engine, Game } = await import("libttt/tic-tac-toe");
  const analyze = () =>
    new Engine({ seed: 1, nodes: 2000, timeMs: Infinity }).analyze(new Game({ rules: "ultimate" }));
  throws(analyze, { code: "UNSUPPORTED", message: /"libttt\/ultimate"/ });
  await import("libttt/four");
  await import("libttt/ultimate");
  const answer = analyze();
  await import("libttt");
  deepEqual(analyze(), answer);
});

alone("later imports serve the objects that are there", async ({ deepEqual, equal }) => {
  const { Engine, Game, Match } = await import("libttt/tic-tac-toe");
  const engine = new Engine({ seed: 3, nodes: 500, timeMs: Infinity });
  const four = new Game({ width: 7, height: 6, rules: "gravity" });
  const match = new Match(new Game({ size: 15 }), { opening: "swap2", gameMs: 9000 });
  match.act("h8");
  engine.restrict([38, 112]);

  equal((await import("libttt/four")).Game, Game);
  equal((await import("libttt/gomoku")).Engine, Engine);
  deepEqual([engine.choose(new Game({ size: 15 })) % 74, engine.choose(four)], [38, 38]);
  engine.restrict(null);
  deepEqual([engine.solve(four), engine.options.nodes], ["win", 500]);

  const { Book, GameRecord } = await import("libttt/records");
  const record = new GameRecord();
  record.addMatch(match);
  equal(new Book(record).choose(new Game({ size: 15 })), 112);
  await import("libttt");
  equal(`${GameRecord.parse(record.toBytes()).replayMatch()}`, `${match}`);
  equal(match.actionError(engine.chooseInMatch(match)), null);

  const { Peer } = await import("libttt/peer");
  const { recognizeInk } = await import("libttt/ink");
  deepEqual([new Peer({ dialed: true }).state, recognizeInk([])], ["idle", null]);
});

alone("each network is an import, and plays as in the whole", async ({ deepEqual, throws }) => {
  const { Engine, Game } = await import("libttt/gomoku");
  const analyze = (rules) => {
    const game = new Game({ size: 15, rules: rules.split("-") });
    for (const move of ["h8", "h9", "j10"]) game.move(move);
    return new Engine({ seed: 1, nodes: 2000, timeMs: Infinity }).analyze(game, 2);
  };
  const answers = { freestyle: analyze("freestyle") };
  for (const rules of ["renju", "exact", "caro", "exact-caro"]) {
    throws(() => analyze(rules), { code: "UNSUPPORTED", message: RegExp(`gomoku/${rules}"`) });
    await import(`libttt/gomoku/${rules}`);
    answers[rules] = analyze(rules);
  }
  await import("libttt");
  for (const rules in answers) deepEqual(analyze(rules), answers[rules]);
});

alone("a .wasm can be fetched", async ({ equal, rejects, throws }) => {
  const { readFile } = await import("node:fs/promises");
  const { createServer } = await import("node:http");
  const { once } = await import("node:events");
  const { Engine, Game, GameRecord, load } = await import("libttt/fetch");
  throws(() => new Game(), { code: "UNSUPPORTED" });

  const server = createServer(({ url }, response) =>
    readFile(`ttt${url}`).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    ),
  );
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const site = `http://127.0.0.1:${server.address().port}`;
  await rejects(load(`${site}/five.wasm`), /404/);
  await load(`${site}/four.wasm`);
  await load(await readFile("ttt/records.wasm"));
  equal(new Engine().solve(GameRecord.parse("44", "columns").replay()), "win");
  server.closeAllConnections();
});

test("the package has the library's version", () => {
  assert.equal(JSON.parse(readFileSync(new URL("package.json", PACKAGE))).version, version);
});

test("the modules import only the heap, a clock, entropy and the callbacks", () => {
  const files = readdirSync(new URL("ttt", PACKAGE)).filter((name) => name.endsWith(".wasm"));
  const names = files
    .map((name) => new WebAssembly.Module(readFileSync(new URL(`ttt/${name}`, PACKAGE))))
    .flatMap((module) => WebAssembly.Module.imports(module).map(({ name }) => name));
  assert.equal(
    [...new Set(names)].sort().join(" "),
    "clock_time_get js_calloc js_convert js_free js_malloc js_progress js_realloc " +
      "memory random_get ttt_external_weights",
  );
});

import assert from "node:assert/strict";
import test from "node:test";
import { Book, Game, GameRecord, played, refuses } from "./support.js";

// The second game is the first, turned half round.
const CLUB = `(;SZ[15]PB[Ann Lee]PW[Bob]DT[2019-05-17]RE[B+R];B[hh];W[ig];B[jj])
(;SZ[15]PB[Bob]PW[Ann Lee]DT[2020-01-02]RE[B+R];B[hh];W[gi];B[ff])
(;SZ[15]PB[Cy]PW[Bob]DT[2021]RE[0];B[hh];W[hg]TE[1]XS[400])`;

const size = 15;

test("moves come with their results, scores and marks", () => {
  const [book, game] = [new Book(GameRecord.parse(CLUB)), played("h8", { size })];
  const plain = {
    wins: 0,
    draws: 0,
    losses: 0,
    score: null,
    outcome: "unknown",
    isGood: false,
    isBad: false,
  };
  assert.deepEqual(book.moves(game), [
    { ...plain, cell: game.parseCell("g9"), games: 2, losses: 2 },
    { ...plain, cell: game.parseCell("h9"), games: 1, draws: 1, score: 600, isGood: true },
  ]);
  assert.deepEqual([book.entry(game, "i7").losses, book.entry(game, "a1").games], [2, 0]);
  assert.deepEqual([book.length, book.entry(new Game({ size })).wins], [3, 2]);
  const lost = new Book(GameRecord.parse("(;SZ[3];B[ba]BM[1]XS[0!])")).entry(new Game(), "a2");
  assert.deepEqual(lost, { ...plain, games: 1, score: 0, outcome: "loss", isBad: true });
});

test("nodes are turned to fit the board", () => {
  const [record, game] = [GameRecord.parse(CLUB), played("h8 g9 f6", { size })];
  const twins = new Book(record).nodes(game);
  assert.deepEqual(
    twins.map(({ node }) => record.index(node)),
    [0, 1],
  );
  for (const { node, symmetry } of twins) {
    const images = record.replayTo(node).history.map((cell) => game.image(symmetry, cell));
    assert.deepEqual(images, game.history);
  }
});

test("games are listed and filtered", () => {
  const [record, game] = [GameRecord.parse(CLUB), played("h8", { size })];
  const book = new Book(record);
  const taken = (options) => new Book(record, options).games().map((leaf) => record.index(leaf));
  assert.deepEqual([book.games(game, "i8"), book.games(game).length], [[record.leaf(2)], 3]);
  assert.deepEqual(taken({ player: "lee ann" }), [0, 1]);
  assert.deepEqual(taken({ player: "Ann", mark: "o" }), [1]);
  assert.deepEqual(taken({ since: "2020" }), [1, 2]);
  assert.deepEqual(taken({ until: "2019-12" }), [0]);
  refuses("SYNTAX", () => taken({ since: "May" }), /2019-05-17/);
  refuses("OFF_BOARD", () => book.games(game, -1));
});

test("long lists come whole", () => {
  const record = GameRecord.parse("b2 a1\n".repeat(20000));
  const [book, leaves] = [
    new Book(record),
    Array.from({ length: 20000 }, (_, i) => record.leaf(i)),
  ];
  assert.deepEqual(book.games(new Game(), "b2"), leaves);
  assert.deepEqual(
    book.nodes(played("b2 c3")).map(({ node }) => node),
    leaves,
  );
});

test("a book is followed while it lasts, and takes a new branch", () => {
  const [record, game] = [GameRecord.parse("h8 i9"), played("h8 i9", { size })];
  const book = new Book(record, { settings: game });
  assert.deepEqual([book.choose(new Game({ size }), () => 0.9), book.choose(game)], [112, null]);
  assert.equal(book.add(record.play(record.leaf(0), game.copy(), "j8")), 1);
  record.dispose();
  assert.match(game.cellName(book.choose(game)), /^(j8|h10)$/);
  book.dispose();
  refuses("STATE", () => book.choose(game), /Book has been disposed/);
  assert.equal(game.history.length, 2);
});

test("symmetries", () => {
  const boards = [{}, { width: 4, height: 3 }, { width: 7, height: 6, rules: "gravity" }];
  assert.deepEqual(
    boards.map((options) => new Game(options).symmetries),
    [8, 4, 2],
  );
  const images = Array.from({ length: 8 }, (_, symmetry) => new Game().image(symmetry, "b3"));
  assert.deepEqual(images, [1, 1, 7, 7, 3, 3, 5, 5]);
});

test("a search, a book of one tree, and a line that joins another", () => {
  const text = "(;SZ[9];B[aa];W[bc];B[dd]C[A Quiet move])(;SZ[9];B[dd];W[bc])";
  const record = GameRecord.parse(text);
  const [first, second, game] = [record.leaf(0), record.leaf(1), record.replay(1)];
  assert.deepEqual([[...record.search("move quiet")], [...record.search("loud")]], [[first], []]);
  assert.equal(new Book(record, { node: record.root(first) }).length, 1);
  game.move("a9");
  assert.deepEqual(new Book(record).transposition(second, game), { node: first, symmetry: 0 });
  game.move("a1");
  assert.equal(new Book(record).transposition(second, game), null);
});

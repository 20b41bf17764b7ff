// What each release's pages left in a browser must open whole, for good. The fixtures were taken
// from those pages: add one for a new release, and never change one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { TREE, useStudy } from "./study-page.js";

const pageTest = useStudy();
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

/** The playing page, in a browser that has stored only what the fixture holds. */
async function returnToPage(visit, name) {
  const you = await visit("./");
  await you.page.evaluate((stores) => {
    for (const store of ["sessionStorage", "localStorage"]) {
      window[store].clear();
      Object.assign(window[store], stores[store]);
    }
  }, fixture(name));
  await you.page.reload();
  await you.sees(/Your turn/);
  return you;
}

/** The same for the study board. */
async function returnToStudy(you, name) {
  const times = Object.values(fixture(name).cards).map(({ time }) => time);
  await you.page.clock.setFixedTime(Math.max(...times) + 1);
  await you.page.evaluate(async (stores) => {
    const { createStore, set } = await import("../idb-keyval/dist/index.js");
    for (const [id, card] of Object.entries(stores.cards)) {
      await set(id, card, createStore("libttt.cards", "cards"));
      await set(
        id,
        stores.files
          ? new TextEncoder().encode(stores.files[id])
          : Uint8Array.from(atob(stores.base64Files[id]), (letter) => letter.charCodeAt(0)),
        createStore("libttt.files", "files"),
      );
    }
  }, fixture(name));
  await you.page.reload();
  await you.cell("a1").waitFor();
}

async function hasStones(you, expected) {
  for (const [side, names] of Object.entries(expected)) {
    assert.equal((await you.cellsWith(side)).sort().join(" "), names, side);
  }
}

async function settingsOf({ page }) {
  return page
    .locator(":checked")
    .evaluateAll((choices) => choices.map(({ value }) => value).sort());
}

pageTest("1.0's games and settings", async (_you, _page, visit) => {
  const you = await returnToPage(visit, "page-1.0");
  assert.deepEqual(await settingsOf(you), ["14", "computer", "none", "none", "renju", "tictactoe"]);
  await hasStones(you, { Black: "h11 h9 j11", White: "a15" });
  await you.choose("Gomoku");
  await hasStones(you, { Black: "a15 b15", White: "e10 e11" });
  await you.choose("Tic-tac-toe");
  await you.sees(/The computer wins/);
  await hasStones(you, { X: "a2 a3 b3", O: "a1 b2 c3" });
});

pageTest(
  "1.1's games, openings, settings and game that was cut short",
  async (_you, _page, visit) => {
    const you = await returnToPage(visit, "page-1.1");
    assert.deepEqual(await settingsOf(you), [
      "12",
      "none",
      "renju",
      "taraguchi10",
      "tictactoe",
      "you",
    ]);
    await you.sees(/offer a fifth move \(3 of 10\)/);
    await hasStones(you, { Black: "h10 h8", White: "h11 h9", "on offer": "a1 g9" });
    await you.choose("Gomoku");
    await you.sees(/Your turn/);
    await hasStones(you, { Black: "h8 h9", White: "a1 i9" });
    await you.choose("Tic-tac-toe");
    await hasStones(you, { X: "a3", O: "b2" });
    await you.choose("Four in a row");
    await hasStones(you, { Red: "g1", Yellow: "e1" });
    await you.button("Undo").click();
    await you.button("Undo").click();
    await you.sees(/Your last game is back/);
    await hasStones(you, { Red: "a1 d1", Yellow: "c1 d2" });
  },
);

pageTest(
  "1.1's games in two tabs: the newer stays, and a different one is kept",
  async (_you, _page, visit) => {
    const you = await visit("./");
    await you.page.evaluate(() => {
      Object.assign(sessionStorage, {
        "libttt.tictactoe": "you a3 b2",
        "libttt.four": "you a1 b1",
      });
      Object.assign(localStorage, {
        "libttt.tictactoe": "you a3 b2 c1 b1",
        "libttt.four": "you g1 f1",
      });
    });
    await you.page.reload();
    await you.sees(/Your turn/);
    await hasStones(you, { X: "a3 c1" });
    await you.choose("Four in a row");
    await hasStones(you, { Red: "a1" });
    await you.button("Undo").dblclick();
    await hasStones(you, { Red: "g1" });
  },
);

pageTest("1.2's game under a clock", async (_you, _page, visit) => {
  const you = await returnToPage(visit, "page-1.2");
  await hasStones(you, { Black: "h8", White: "i9" });
  assert.equal(await you.page.getByRole("timer").last().innerText(), "9:53");
});

const TREE_1_1 =
  "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Ann]PW[Bo];B[hh]C[The centre.]LB[gi:A]" +
  "(;W[gi]C[Né \\] 好];AB[ao]PL[B])(;W[hg];B[gh]))";

pageTest("1.1's studies, with their places, undo, redo and a puzzle", async (you, page) => {
  /** Open lists the latest first, so the last is the one that has waited longest. */
  const openOldest = async () => {
    await you.button("Open").click();
    await page.locator("h3 + .choices button:first-child").last().click();
  };
  await returnToStudy(you, "study-1.1");
  await you.sees(/Black to win in 1 move/);
  assert.equal(await page.getByText("Only one move").count(), 0, "which holds for the first alone");
  await you.play("m8");
  await you.sees(/Solved/);

  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 1);
  await openOldest();
  await you.sees(/Black to move/);
  // By now it is stored as this release stores it.
  await you.kept();
  await page.reload();
  await you.sees(/Black to move/);
  await hasStones(you, { Black: "a1 h8", White: "g7" });
  assert.equal(await you.saveText(), TREE_1_1);
  await you.button("Redo").click();
  await hasStones(you, { Black: "a1 h8 o15" });
  for (let change = 0; change < 7; change++) await you.press("Control+Z");
  const { cards, files } = fixture("study-1.1");
  assert.equal(
    await you.saveText(),
    files[Object.values(cards).find(({ name }) => name === "tree.sgf").id],
  );

  // These two name no board, and their journals hold cells by number.
  await openOldest();
  await you.cell("t20").waitFor();
  await hasStones(you, { Black: "c5 t20", White: "a1" });
  await openOldest();
  await you.sees(/Yellow to move/);
  await hasStones(you, { Red: "d1 d3 e1", Yellow: "c1 d2" });
});

pageTest("1.1's studies of files that now read differently, or not at all", async (you, page) => {
  await returnToStudy(you, "study-1.1-odd-files");
  const studies = [
    ["numbered.txt", "7×6, 4 in a row, gravity", "1 3 3 2 6 7 5"],
    ["lines.txt", "game 1 of 3", "2 2"],
    ["tall.txt", "8×7, 4 in a row, gravity", "2 2 2 2 2 2 2 8 3"],
    ["three.lib", "freestyle", "g8 a1 f8 a3 h9 a5 h10 a7 h8"],
    ["six.sgf", "19×19", "j10 a19 a17 k10 l10 a15 a13"],
    ["russian.sgf", "15×15", "h8 i7"],
  ];
  // The second time, each is read as this release has stored it.
  for (const [name, settings, line] of [...studies, ...studies]) {
    await you.reopen(new RegExp(`^${name}`));
    await page.getByRole("heading", { name }).waitFor();
    assert.ok((await page.locator("header p").innerText()).includes(settings), name);
    assert.equal(await you.line(), line);
  }
  // 1.1 would have garbled the file's own comment on saving. The file is stored, so it is not lost.
  assert.equal(await page.getByLabel("Comment").inputValue(), "Ответ");
  const saved = await you.download(async () => {
    await you.button("Save").click();
    await you.chooseCharset("Центр");
  });
  assert.match(String(saved.bytes), /C\[Центр\].*C\[Ответ\]/s);
});

pageTest("1.1's link", async (_you, _page, visit) => {
  const you = await visit(`study/${fixture("study-1.1").link}`);
  await hasStones(you, { Black: "a1 h8", White: "g7" });
  assert.equal(await you.saveText(), TREE_1_1);
});

pageTest("1.2's studies, with undo, redo and a puzzle, and its link", async (you, page, visit) => {
  const { cards, files, link } = fixture("study-1.2");
  await page.evaluate(async (text) => {
    const { createStore, setMany } = await import("../idb-keyval/dist/index.js");
    // JSON has neither bytes nor Infinity.
    const revive = (_, value) =>
      value?.utf8 ? new TextEncoder().encode(value.utf8) : value === "Infinity" ? Infinity : value;
    for (const [name, entries] of Object.entries(JSON.parse(text, revive))) {
      await setMany(entries, createStore(`libttt.${name}`, name));
    }
  }, JSON.stringify({ cards, files }));
  await page.reload();
  await you.sees(/X to win in 2 moves/);

  const edited = TREE.replace("The centre.", "Né 好").replace(/\)$/, "(;W[ao];B[oa]))");
  await you.reopen(/^tree.sgf.*not saved/);
  await you.sees(/White played a1/);
  await you.button("Redo").click();
  assert.equal(await you.saveText(), edited);
  for (let change = 0; change < 3; change++) await you.press("Control+Z");
  assert.equal(await you.saveText(), TREE);

  const guest = await visit(`study/${link}`);
  await guest.sees(/White played a1/);
  assert.equal(await guest.saveText(), edited.replace(";B[oa]", ""));
});

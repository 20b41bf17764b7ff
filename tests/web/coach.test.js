// The engine on the study page: analysis, proofs, reviews and puzzles. And the page's accessibility.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Engine, GameRecord } from "../../examples/ffi/javascript/ttt/index.js";
import { scoreOf } from "../../examples/web/site/study/tree/properties.js";
import { useStudy } from "./study-page.js";

const pageTest = useStudy();
const OPEN_THREE = "h8 a1 i8 a3 j8 a5";
/** White ignores a three with a5, and Black passes the five by with o1, but may still win. */
const BLUNDERS = `${OPEN_THREE} k8 g8 o1 l8`;

const candidates = (page) => page.getByRole("region", { name: "Analysis" }).getByRole("button");

test("the graph shows a review's score before a stored one", () => {
  const nodes = [{ XS: ["380"], V: ["50"] }, { XS: ["1000!"] }, {}];
  assert.deepEqual(nodes.map(scoreOf), [750, 1000, null]);
});

pageTest("analysis follows the position, and tells proofs from estimates", async (you, page) => {
  await you.paste(OPEN_THREE);
  await you.sees(/played a5/);
  await you.press("a");
  await candidates(page).first().filter({ hasText: "W2" }).waitFor();
  assert.match((await you.cellsWith("proven win within 2 moves"))[0], /^[gk]8$/);
  for (const look of ["hover", "focus"]) {
    await candidates(page).first()[look]();
    await page.locator(".preview").nth(2).waitFor();
    await page.mouse.move(0, 0);
  }
  await you.press("Home ArrowRight ArrowRight");
  await candidates(page)
    .first()
    .filter({ hasText: /\d+%\s+estimated/ })
    .waitFor();
  const name = await candidates(page).first().locator("b").innerText();
  assert.equal(await you.cell(name).count(), 1);

  await you.press("a End t");
  assert.deepEqual(await you.cellsWith("open four for Black"), ["g8", "k8"]);
  assert.deepEqual(await you.cellsWith("four for White"), ["a4", "a2"]);
});

pageTest("Find a win plays out the proof, or says that there is none", async (you) => {
  await you.paste(OPEN_THREE);
  await you.sees(/played a5/);
  await you.button("Find a win").click();
  await you.sees(/Black wins with five in a row\s*Black wins within 2 moves.*proven/);
  await you.press("Control+Z");
  assert.equal(await you.line(), OPEN_THREE);
  await you.paste("b2 a1");
  await you.sees(/X to move/);
  await you.press("w");
  await you.sees(/X has no win: best play draws/);
});

pageTest("a review is written into the tree, as one change", async (you, page) => {
  await you.paste(BLUNDERS);
  await you.sees(/played l8/);
  await page.getByLabel("Comment").fill("Mine.");
  const before = await you.saveText();
  for (let round = 0; round < 2; round++) {
    await you.button("Review").click();
    await you.sees(/Reviewed 10 moves/);
  }
  await page.getByRole("button", { name: /o1 (blunder|mistake|inaccuracy)/ }).click();
  assert.match(await page.getByLabel("Comment").inputValue(), /^Review: [^\n]*win[^\n]*l8[^\n]*$/);
  await you.press("ArrowDown");
  await you.sees(/Black wins.*played l8/);
  await you.press("ArrowUp");

  const graph = page.getByRole("img", { name: "chances" });
  await graph.click({ position: { x: (await graph.boundingBox()).width * 0.3, y: 9 } });
  await you.sees(/Move 3: Black played i8/);
  assert.match(await you.saveText(), /B\[oo\][^;]*(BM|DO)\[.*C\[Mine\./);
  while (!(await page.getByText("Undid the comment").count())) await you.press("Control+Z");
  await you.press("Control+Y");
  assert.equal(await you.saveText(), before);
});

pageTest("a review is the library's, however slow the device", async (you, page) => {
  const sgf = "(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[am];B[jh];W[ak];B[kh];W[gh];B[lh])";
  const [record, engine] = [GameRecord.parse(sgf), new Engine()];
  const leaf = record.leaf(0);
  const { text, deciding } = engine.review(record.replayMatch(0));
  record.annotate(leaf, engine);
  assert.ok(deciding > 0);

  await you.open("game.sgf", sgf);
  // A clock that runs ten times as fast cuts the search as a slow phone would.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 10 * now();
  });
  await you.press("r");
  assert.ok((await you.sees(/.*Reviewed 9 moves/))[0].includes(text));
  assert.equal(await you.saveText(), record.toText().replaceAll("\n", ""));
});

pageTest("a review shows its progress, allows stepping, and stops", async (you, page) => {
  const cells = [..."acegikmo"].flatMap((x) => [1, 4, 7, 10, 13].map((y) => x + y));
  await you.paste(cells.join(" "));
  await you.sees(/Move 40/);
  // A second between slices keeps the review under way on any machine.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (callback, ms = 1000) => wait(callback, ms);
  });
  await you.press("r Home");
  await page.getByRole("progressbar").waitFor();
  assert.deepEqual(await you.cellsWith("Black"), []);
  await you.press("Escape");
  await you.sees(/Stopped/);
  assert.ok(await you.button("Undo").isDisabled());
});

pageTest("after a game against an easy level, a review is gentle", async (_you, _page, visit) => {
  // In four in a row, a first move at the edge loses by force, but some forty moves later.
  const you = await visit("./");
  await you.resume("four", "a1 d1");
  await you.page.getByRole("link", { name: "Study" }).click();
  await you.sees(/played column 4/);
  await you.kept();
  await you.page.reload();
  await you.button("Review").click();
  await you.sees(/looking \d+ moves ahead. Red: no faults/);
  await you.button("Gentle review").click();
  await you.sees(/Reviewed 2 moves. Red: 1 blunder/);
});

pageTest("analysis lists ten moves, folds them, and finds every defence", async (you, page) => {
  const list = async (kind, count) => {
    await page.getByLabel("What to list").selectOption(kind);
    await candidates(page)
      .nth(count - 1)
      .waitFor();
    return (await candidates(page).locator("b").allInnerTexts()).sort();
  };
  await you.paste("h8 h9");
  await you.sees(/played h9/);
  await you.press("a");
  assert.equal((await list("Best ten", 10)).length, 10);
  const unmirrored = (name) => `${Math.abs(name.charCodeAt(0) - 104)} ${name.slice(1)}`;
  assert.equal(new Set((await list("Best ten, no mirror images", 10)).map(unmirrored)).size, 10);

  await page.getByRole("heading", { level: 1 }).click();
  await you.paste("h8 a1 i8 o15 j8");
  await you.sees(/played j8/);
  await page.getByLabel("What to list").selectOption("Every defence");
  await page.getByText("White's defences: 2").waitFor();
  assert.deepEqual(await list("Every defence", 2), ["g8", "k8"]);
});

pageTest("a win by a foul is explained", async (you) => {
  // White's four on the diagonal can be blocked only at h8, where Black would have two threes.
  await you.paste("(;GM[4]SZ[15]RU[renju]AB[fh][gh][hf][hg][mm]AW[jj][kk][ll]PL[W])");
  await you.sees(/White to move/);
  await you.press("w");
  await you.sees(/proven. Black's block at h8 is forbidden: it makes two open threes/);
});

pageTest("a file's puzzles hide their answers, and a slower win is told", async (you, page) => {
  // Only k8 makes an open four. The four at o4 keeps the win, a move later.
  const game = GameRecord.parse(
    "(;GM[4]SZ[15]AB[hh][ih][jh][oo][on][om]AW[fh][aa][ac][ae][ca][ea])",
  ).replay();
  const [record, engine] = [new GameRecord(), new Engine()];
  assert.equal(engine.checkPuzzle(game), 3);
  for (let copy = 0; copy < 2; copy++) record.addPuzzle(game, engine);
  await you.chooseFile("puzzles.sgf", record.toBytes());
  await you.sees(/Black to win in 2 moves/);
  await page.getByText("Puzzle 1 of 2").waitFor();
  assert.equal(await you.cell("k8").getAttribute("aria-label"), "k8, empty");

  await you.play("o4");
  await you.sees(/o4 wins too, but not in 2 moves. White answers o5/);
  await you.button("Next puzzle").click();
  await page.getByText("Puzzle 2 of 2").waitFor();
  await you.play("k8");
  await you.sees(/k8 is right/);
  assert.ok(await you.button("Next puzzle").isDisabled());
});

pageTest(
  "a game's missed wins become puzzles, and impossible ones are not offered",
  async (you, page) => {
    // X could have forked with a3, and played b1.
    await you.paste("b2 a2 c3 a1 b1");
    await you.sees(/played b1/);
    await you.button("Puzzles").click();
    assert.doesNotMatch(await page.getByLabel("Win in").innerText(), /4 moves/);
    await you.button("The wins that were missed in this game").click();
    await you.sees(/X to win in 2 moves/);
    assert.deepEqual(await you.cellsWith("X"), ["c3", "b2"]);
    assert.deepEqual(await you.cellsWith("next move"), []);
    await you.play("a3");
    await you.sees(/a3 is right/);
  },
);

pageTest(
  "a puzzle refutes a wrong move, outlasts a reload and accepts the win",
  async (you, page) => {
    await you.button("Puzzles").click();
    await you.button("Begin").click();
    const [, side] = await you.sees(/(Black|White) to win in 2 moves/);
    const other = side === "Black" ? "White" : "Black";
    const game = GameRecord.parse(await you.save()).replay();
    const best = () => new Engine({ shortest: true, depth: 3 }).analyze(game)[0].cell;

    const wrong = game.cellName(game.legalMoves.find((cell) => cell !== best()));
    await you.play(wrong);
    const [, reply] = await you.sees(`Not quite.*${wrong} does not win.*${other} answers (\\w+)`);
    await you.cell(`${reply}, ${other}`).waitFor();
    await you.button("Try again").click();
    await you.kept();
    await page.reload();
    await you.sees(/to win in 2 moves/);

    await you.play(game.cellName(best()));
    const [, defence] = await you.sees(/to win in 1 move.*is right.*answers (\w+)/);
    await you.button("Stop").waitFor({ state: "detached" });
    game.move(best());
    game.move(defence);
    await you.play(game.cellName(best()));
    await you.sees(/Solved/);

    await you.button("Next puzzle").click();
    await you.sees(/to win in 2 moves/);
    await you.button("Show solution").click();
    await page.locator(".winning-lines line").first().waitFor({ state: "attached" });
  },
);

for (const key of ["Control+S", "Escape"]) {
  pageTest(`a puzzle goes on after ${key} during its reply`, async (you, page) => {
    await you.button("Puzzles").click();
    await page.getByLabel("Game").selectOption("Tic-tac-toe");
    await you.button("Begin").click();
    const [, side] = await you.sees(/([XO]) to win in 2 moves/);
    const game = GameRecord.parse(await you.save()).replay();
    const best = () => game.cellName(new Engine({ shortest: true }).analyze(game)[0].cell);

    await page.clock.pauseAt(Date.now() + 60_000);
    await you.play(best());
    const [, reply] = await you.sees(/is right.*answers (\w+)/);
    await you.press(key);
    await page.clock.resume();
    await you.cell(`${reply}, ${side === "X" ? "O" : "X"}`).waitFor();
    await you.button("Stop").waitFor({ state: "detached" });
    const first = best();
    game.move(first);
    game.move(reply);
    await you.play(best());
    await you.sees(/Solved/);
    for (const [index, cell] of [first, reply, best()].entries()) {
      assert.deepEqual(await you.cellsWith(`move ${index + 1}`), [cell]);
    }
  });
}

pageTest("it says when the engine cannot be loaded", async (_you, page, visit) => {
  await page.context().route("**/worker.js", (route) => route.fulfill({ status: 404 }));
  const you = await visit();
  await you.press("a");
  await you.sees(/The engine failed/);
  assert.equal(await you.page.locator("#analysis h2").innerText(), "No analysis");
});

pageTest("the line on the board is that of the row under the pointer", async (you, page) => {
  await page.evaluate(() => {
    Worker.prototype.postMessage = function (request) {
      window.rank = (cells) => {
        const ranking = cells.map((cell) => ({
          cell,
          variation: [cell],
          outcome: "unknown",
          score: 500,
        }));
        this.onmessage({ data: { id: request.id, progress: { ranking } } });
      };
    };
  });
  await you.press("a");
  await page.evaluate(() => window.rank([0, 1]));
  await candidates(page).first().hover();
  await you.cell("a15").locator("+ * .preview").waitFor();
  await page.evaluate(() => window.rank([1, 0]));
  await you.cell("b15").locator("+ * .preview").waitFor();
});

for (const [name, options] of Object.entries({
  "light, on a desktop": { colorScheme: "light" },
  "dark, at 375 px": { colorScheme: "dark", viewport: { width: 375, height: 667 }, hasTouch: true },
})) {
  pageTest(
    `every view fits and passes axe: ${name}`,
    async (you, page) => {
      await page.evaluate(axe.source);
      const audit = async (view) => {
        const { violations } = await page.evaluate(() => window.axe.run());
        const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        assert.deepEqual(faults, [], view);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, page.viewportSize().width, view);
      };
      await you.paste(`${BLUNDERS}\nc3 d4`);
      await you.sees(/played l8/);
      await you.press("r");
      await you.sees(/Reviewed/);
      await you.press("ArrowLeft t a x");
      await candidates(page).first().waitFor();
      await audit("the study");
      await you.press("a");
      for (const view of [
        "New",
        "Open",
        "Share",
        "Search",
        "Puzzles",
        "Keys and signs",
        "Set up",
      ]) {
        await you.button(view).click();
        await page
          .getByRole(view === "Set up" ? "radio" : "dialog")
          .first()
          .waitFor();
        await audit(view);
        await you.press("Escape");
      }
      await you.press("u");
      await you.button("Begin").click();
      await you.sees(/to win in/);
      await audit("a puzzle");

      await you.open("old.sgf", Buffer.from("(;SZ[15]PB[Ren\xe9];B[hh])", "latin1"));
      await audit("an unknown charset");
      for (const steps of [["Charset"], ["Open"], ["Share", "Export for RenLib"]]) {
        for (const step of steps) await you.button(step).click();
        await page.getByRole("dialog").waitFor();
        await audit(steps.at(-1));
        await you.press("Escape");
      }
    },
    options,
  );
}

pageTest(
  "a finger aims first, and sees a candidate's line",
  async (you, page) => {
    await you.paste(OPEN_THREE);
    await you.button("Analysis").tap();
    await candidates(page).first().filter({ hasText: "W2" }).waitFor();
    const [name] = await you.cellsWith("proven win within 2 moves");
    await you.cell(name).tap();
    await you.sees(`Tap ${name} again`);
    assert.equal(await page.locator(".preview").count(), 3);
    await you.cell(name).tap();
    await you.sees(`Black played ${name}`);
  },
  { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
);

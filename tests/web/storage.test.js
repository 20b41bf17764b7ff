// The study page keeps its work: over New and Open, in two tabs, in a set-up and among puzzles.
import assert from "node:assert/strict";
import { TREE, useStudy } from "./study-page.js";

const pageTest = useStudy();

pageTest("work outlasts New, Open and the tab, with its undo", async (you, page, visit) => {
  await you.open("tree.sgf", TREE);
  await you.play("h8 a1");
  await you.button("New").click();
  await you.button("Begin").click();
  await you.sees(/Your work on tree.sgf is under Open/);
  for (let game = 1; game <= 12; game++) {
    await you.paste(`h8 a${game}`);
    await you.sees(`played a${game}\\.`);
  }
  await you.play("b2");
  assert.equal((await you.kept()).length, 14);
  await page.close();

  const later = await visit();
  await later.sees(/Move 3: Black played b2/);
  await later.reopen(/^tree.sgf.*not saved/);
  await later.sees(/Your work on Pasted game/);
  assert.equal(await later.line(), "h8 a1");
  await later.button("Undo").click();
  assert.equal(await later.saveText(), TREE);
});

pageTest(
  "a long history is cut down, but reaches the file and the last edit",
  async (you, page) => {
    const tree = TREE.replace("unknown", "x".repeat(150_000));
    await you.open("tree.sgf", tree);
    await you.play("h8 a1 a2 a3 a4 b6 c6 d7 e9 f2 g4");
    await you.press("Control+Z");
    await you.kept();
    await page.reload();
    await you.sees(/played f2/);
    await you.press("Control+Y");
    await you.sees(/Redid the move/);
    assert.deepEqual(await you.cellsWith("last move"), ["g4"]);
    let steps = 0;
    for (; !(await you.button("Undo").isDisabled()); steps++) await you.press("Control+Z");
    await you.sees(/Undid several edits/);
    assert.equal(steps, 7, "the last, and the six that fit into 1 MiB");
    assert.equal(await you.saveText(), tree);
  },
);

pageTest("without storage it warns, and asks before it drops work", async (_you, page, visit) => {
  await page.context().addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  const you = await visit();
  await you.play("h8");
  await you.page.getByText("not keeping your work").waitFor();
  const question = you.page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await you.paste("c3 d4");
  await question;
  assert.equal(await you.line(), "h8");
});

pageTest(
  "a burst of edits is written once, and leaving before that is asked",
  async (you, page) => {
    await you.open("tree.sgf", TREE);
    await you.kept();
    const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await page.evaluate(`window.mayLeave = ${mayLeave}; 0`);
    const mayLeaveAtOnce = await page.getByLabel("Comment").evaluate((field) => {
      const { put } = IDBObjectStore.prototype;
      window.puts = 0;
      IDBObjectStore.prototype.put = function (...words) {
        window.puts++;
        return put.apply(this, words);
      };
      for (const letter of "Quickly.") {
        field.value += letter;
        field.dispatchEvent(new Event("input"));
      }
      return window.mayLeave();
    });
    await you.kept();
    assert.deepEqual([mayLeaveAtOnce, await page.evaluate(mayLeave)], [false, true]);
    assert.equal(await page.evaluate(() => window.puts), 2, "the study and its steps");
    await page.reload();
    assert.equal(await page.getByLabel("Comment").inputValue(), "Quickly.");
  },
);

pageTest("a file that is opened again is listed once, unless it was edited", async (you) => {
  for (const text of ["h8 a1", "h8 a2", "h8 a1"]) {
    await you.paste(text);
    await you.sees(`played ${text.slice(3)}`);
  }
  assert.equal((await you.kept()).length, 2);
  await you.play("b2");
  await you.paste("h8 a1");
  await you.sees(/Your work on Pasted game/);
  assert.equal((await you.kept()).length, 3);
});

/** Two tabs on one study, of which the second has then added a1. */
async function twoTabs(you, visit) {
  await you.play("h8");
  await you.kept();
  const other = await visit();
  await other.play("a1");
  await other.kept();
  return other;
}

pageTest("a tab that only steps takes over the other's edits", async (you, page, visit) => {
  const other = await twoTabs(you, visit);
  await you.press("ArrowLeft");
  await you.sees(/Another tab has edited this study. This is its latest/);
  assert.equal((await you.kept()).length, 1);
  await Promise.all([page.close(), other.page.close()]);
  assert.equal(await (await visit()).line(), "h8 a1");
});

pageTest("a tab catches up when it gets the focus", async (you, page, visit) => {
  await twoTabs(you, visit);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await you.sees(/Another tab/);
  await you.play("b2");
  assert.equal(await you.line(), "h8 a1 b2");
  assert.equal((await you.kept()).length, 1);
});

pageTest("edits in both tabs are told, and neither is lost", async (you, _page, visit) => {
  await twoTabs(you, visit);
  await you.play("b2");
  await you.sees(/Another tab has edited this study too. Yours is now “Study \(copy\)”/);
  await you.reopen(/^Study \(not saved/);
  await you.sees(/Your work on Study \(copy\)/);
  assert.equal(await you.line(), "h8 a1");
  await you.reopen(/^Study \(copy/);
  await you.sees(/Your work on Study is/);
  assert.equal(await you.line(), "h8 b2");
});

pageTest("a reloaded tab keeps its own study", async (you, page, visit) => {
  await you.play("h8");
  await you.kept();
  const other = await visit();
  await other.paste("a1 b2");
  await other.sees(/Your work on Study/);
  await other.kept();
  await page.reload();
  await you.sees(/played h8/);
  assert.equal(await you.line(), "h8");
});

pageTest("a set-up in progress is copied, reloaded, saved and shared", async (you, page, visit) => {
  await you.press("s");
  await you.play("a15 c15");
  assert.match(await you.copy(), /^x\.x\.{12}\//);
  assert.match((await you.kept())[0], /not saved/);
  await page.reload();
  await you.sees(/Set up a position/);
  assert.deepEqual(await you.cellsWith("Black"), ["a15", "c15"]);
  assert.match(await you.saveText(), /AB\[aa\]\[ca\]/);

  await you.button("Set up").click();
  await you.play("e15");
  const friend = await visit(await you.link());
  assert.deepEqual(await friend.cellsWith("Black"), ["a15", "c15", "e15"]);
});

pageTest("puzzles push no study out of the list", async (you, page) => {
  await you.open("tree.sgf", TREE);
  await you.button("Puzzles").click();
  await page.getByLabel("Game").selectOption("Tic-tac-toe");
  await you.button("Begin").click();
  for (let puzzle = 0; puzzle < 11; puzzle++) {
    await you.sees(/to win in 2 moves.*Only one move/);
    await you.button("Next puzzle").click();
  }
  await you.sees(/Only one move/);
  await you.button("Open").click();
  await page.getByText("Puzzles (12)").waitFor();
  await page.getByRole("button", { name: /^tree.sgf/ }).click();
  await page.getByRole("heading", { name: "Ann – Bo" }).waitFor();
});

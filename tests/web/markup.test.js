// All that a file says besides its moves: titles, marks, the game's details and its opening.
import assert from "node:assert/strict";
import { GameRecord } from "../../examples/ffi/javascript/ttt/index.js";
import { TREE, useStudy } from "./study-page.js";

const pageTest = useStudy();

pageTest("a library's one-line comment shows whole, and is edited", async (you, page) => {
  const title = "A long line that no row of the list of moves has room for, as it goes on and on.";
  await you.open(
    "lines.lib",
    GameRecord.parse(`(;SZ[15];B[hh]N[${title}]HO[1])`).toBytes("renlib"),
  );
  await you.press("End");
  await you.sees(/played h8 \(marked\)/);
  const field = page.getByLabel("Title");
  assert.equal(await field.inputValue(), title);
  assert.ok(await field.evaluate((box) => box.scrollHeight <= box.clientHeight));
  await field.fill("Short.");
  const saved = GameRecord.parse(await you.save());
  assert.equal(saved.property(saved.leaf(0), "N"), "Short.");
});

pageTest("marks and arrows show, and a pen changes one cell's", async (you, page) => {
  const sgf = "(;FF[4]GM[4]SZ[15];B[hh]TR[hh]SQ[aa:bb][zz]CR[cc]MA[dd]SL[ee]AR[ao:co]LN[an:cn])";
  await you.paste(sgf);
  await you.sees(/played h8/);
  const marks = async () => {
    const lists = ["triangle", "square", "circle", "cross", "dot"].map((sign) =>
      you.cellsWith(sign),
    );
    return (await Promise.all(lists)).map((cells) => cells.join(" "));
  };
  assert.deepEqual(await marks(), ["h8", "a15 b15 a14 b14", "c13", "d12", "e11"]);
  assert.equal(await page.locator(".sign").count(), 8);
  assert.equal(await page.locator(".arrow").getAttribute("points"), "50,1450 250,1450");

  await you.button("Circle").click();
  await you.sees(/Mark with a circle/);
  await you.play("a15 c13 o1");
  assert.deepEqual(await marks(), ["h8", "b15 a14 b14", "a15 o1", "d12", "e11"]);
  assert.match(await you.saveText(), /SQ\[zz\]\[ba\]\[ab\]\[bb\]/);
  await you.press("Control+Z Control+Z Control+Z");
  assert.equal(await you.saveText(), sgf);
  await you.press("Escape");
  await you.play("o1");
  await you.sees(/White played o1/);
});

pageTest(
  "a game's players, event, result and comment are edited as one step",
  async (you, page) => {
    const sgf = TREE.replace("ZZ", "BR[2d]RE[B+Resign]GC[A friendly.]ZZ");
    await you.open("tree.sgf", sgf);
    await page.locator("#notes").getByText("A friendly.").waitFor();
    const edit = async (change) => {
      await you.button("Details").click();
      await change();
      await you.button("Apply").click();
    };
    await edit(async () => assert.equal(await page.getByLabel("Black's rank").inputValue(), "2d"));
    assert.ok(await you.button("Undo").isDisabled());

    await edit(async () => {
      await page.getByRole("textbox", { name: "White", exact: true }).fill("李明");
      await page.getByLabel("Event").fill("Club");
      await page.getByLabel("Result").selectOption("White wins on time");
      await page.getByLabel("About the game").fill("One.\nTwo.");
    });
    await page.getByRole("heading", { name: "Ann – 李明 · Club · 0–1" }).waitFor();
    const saved = GameRecord.parse(await you.save());
    assert.deepEqual([saved.tag(0, "GC"), saved.replay(0).ending], ["One.\nTwo.", "timeout"]);
    await you.press("Control+Z");
    assert.equal(await you.saveText(), sgf);

    await you.play("h8 h9");
    await edit(() => page.getByLabel("Result").selectOption("A draw"));
    assert.match(await you.saveText(), /RE\[B\+Resign\].*B\[gh\]RE\[0\]/);
  },
);

pageTest("an opening's swaps, declarations and offers show at their moves", async (you, page) => {
  const moves = ";B[hh];W[hg];B[hf];W[he];B[gg]KA[Soosyrv-8 h8 h9 h10 swap h11 2 keep g9 g8 g9]";
  await you.open("game.sgf", `(;GM[4]SZ[15]RU[renju]${moves};W[ig])`);
  await page.locator("header").getByText("Soosyrv-8").waitFor();
  assert.deepEqual(await page.locator(".decisions").allInnerTexts(), [
    "White swaps colours.",
    "White declares 2. Black does not swap. Black offers g9 g8.",
  ]);
  await you.press("End ArrowLeft ArrowLeft");
  await you.sees(/Move 4.*Black offers g9 g8/);
  assert.deepEqual(await you.cellsWith("on offer"), ["g9", "g8"]);
  await you.press("ArrowRight");
  assert.deepEqual(await you.cellsWith("on offer"), []);
});

// Opening, stepping, editing and sharing, on the study page.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { TREE, useStudy } from "./study-page.js";

const pageTest = useStudy();

pageTest("buttons, keys and the wheel step through a tree", async (you, page) => {
  await you.open("tree.sgf", TREE);
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), "Ann – Bo");
  await you.button("Forward").click();
  assert.equal(await page.getByLabel("Comment").inputValue(), "The centre.");
  assert.match(await you.cell("i9").getAttribute("aria-label"), /next move, label A/);
  assert.match(await you.cell("h9").getAttribute("aria-label"), /variation, label B/);

  await you.press("ArrowRight ArrowDown ArrowLeft End");
  assert.equal(await you.line(), "h8 h9 g8");
  assert.deepEqual(await you.cellsWith("move 3"), ["g8"]);
  await you.cell("a1").hover();
  await page.mouse.wheel(0, -100);
  await you.sees(/Move 2: White played h9/);
  await page.getByRole("button", { name: "Variation i9" }).click();
  assert.equal(await you.line(), "h8 i9 i7 g9");
  await you.press("n");
  assert.deepEqual(await you.cellsWith("move 1"), []);
  assert.equal(await you.saveText(), TREE);
});

pageTest("each edit is saved, undone and redone", async (you, page) => {
  await you.open("tree.sgf", TREE);
  const edits = [
    [() => you.play("h8 f6"), /\(;W\[fj\]\)/],
    [() => page.getByLabel("Comment").pressSequentially("Né ] 好"), /C\[Né \\\] 好\]/],
    [() => page.getByLabel("Label").pressSequentially("new"), /\[hg:B\]\[fj:new\]/],
    [() => you.button("Promote").click(), /\(;W\[fj\].*\(;W\[ig\]/],
    [() => you.press("ArrowDown Delete"), /^(?!.*W\[ig\])/],
  ];
  const states = [TREE];
  for (const [edit, expected] of edits) {
    await edit();
    states.push(await you.saveText());
    assert.match(states.at(-1), expected);
  }
  for (const state of states.slice(0, -1).reverse()) {
    await you.press("Control+Z");
    assert.equal(await you.saveText(), state);
  }
  assert.ok(await you.button("Undo").isDisabled());
  await you.press(edits.map(() => "Control+Shift+Z").join(" "));
  assert.equal(await you.saveText(), states.at(-1));
});

pageTest("a position is set up freely, and copied", async (you, page) => {
  await you.play("h8 i9");
  assert.equal(await you.copy(), "h8 i9");
  await you.press("s");
  await you.play("h8 a1 a2");
  await page.getByRole("group", { name: "To move" }).getByLabel("White").check();
  await you.button("Done").click();
  await you.sees(/White to move/);
  assert.deepEqual(await you.cellsWith("Black"), ["a2", "a1"]);
  assert.match(await you.saveText(), /;AE\[hh\]AB\[an\]\[ao\]PL\[W\]/);
  assert.match(await you.copy(), /^[.xo/]+ o k=5/);
  await you.button("Undo").click();
  assert.deepEqual(await you.cellsWith("Black"), ["h8"]);
});

pageTest("a copied game keeps its size and rules", async (you) => {
  for (const [sgf, settings] of [
    ["(;SZ[19]RU[exact];B[jj];W[kk])", "19×19, 5 in a row, exact"],
    ["(;SZ[15]RU[renju];B[hh];W[hg])", "15×15, 5 in a row, renju"],
    ["(;SZ[15];AB[aa];W[bb])", "15×15, 5 in a row, freestyle"],
    ["(;SZ[8:7]KR[k=4 gravity];B[dg])", "8×7, 4 in a row, gravity"],
  ]) {
    await you.open("game.sgf", sgf);
    await you.page.getByText(settings).waitFor();
    await you.press("End");
    const empty = await you.cellsWith("empty");
    await you.paste(await you.copy());
    await you.page.getByRole("heading", { name: "Pasted game" }).waitFor();
    await you.page.getByText(settings).waitFor();
    assert.deepEqual(await you.cellsWith("empty"), empty);
  }
});

pageTest("a label goes with its move, and comes back with it", async (you) => {
  await you.open("tree.sgf", TREE);
  await you.play("h8 i9");
  await you.press("Delete");
  assert.match(await you.saveText(), /LB\[hg:B\];W\[hg\]/);
  await you.press("Control+Z");
  assert.equal(await you.saveText(), TREE);
});

pageTest("a label stays while another branch begins with its move", async (you) => {
  await you.open("twice.sgf", "(;GM[4]SZ[15];B[hh]LB[ig:A](;W[ig]C[One])(;W[ig]C[Two]))");
  await you.press("End Delete");
  assert.match(await you.saveText(), /LB\[ig:A\];W\[ig\]C\[Two\]/);
  await you.press("End Delete");
  assert.doesNotMatch(await you.saveText(), /LB/);
});

pageTest("undo brings back each comment that was overwritten", async (you, page) => {
  const comment = page.getByLabel("Comment");
  await you.play("h8");
  await comment.pressSequentially("One.");
  await you.press("Escape ArrowLeft ArrowRight");
  await comment.fill("Two.");
  await you.press("Control+A");
  await page.keyboard.type("Three.");
  for (const expected of ["Two.", "One.", ""]) {
    await you.button("Undo").click();
    assert.equal(await comment.inputValue(), expected);
  }
});

pageTest("turning and mirroring move the view, and not the game", async (you, page) => {
  await you.paste("(;GM[4]SZ[9:7]KR[k=4];B[aa])");
  await you.sees(/played a7/);
  const corner = async () => (await page.locator(".cell").first().getAttribute("aria-label"))[0];
  const seen = [];
  for (const key of ["]", "]", "]", "]", "m", "]", "m"]) {
    await you.press(key);
    seen.push(`${await corner()}${await page.getByRole("row").count()}`);
  }
  assert.deepEqual(seen, ["a9", "i7", "i9", "a7", "i7", "i9", "i9"]);
  await you.play("b6");
  assert.match(await you.saveText(), /;B\[aa\];W\[bb\]\)/);
});

pageTest("the keyboard alone plays and comments", async (you, page) => {
  await you.press("Shift+ArrowUp Enter ArrowRight Enter , ArrowDown Enter e");
  await page.keyboard.type("Solid.");
  await you.press("Escape ArrowUp");
  await you.sees(/White played i9/);
  assert.match(await you.saveText(), /;B\[hg\]\(;W\[ig\]\)\(;W\[ih\]C\[Solid.\]\)/);
});

pageTest("a dropped collection offers its games", async (you, page) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["(;GM[3])(;SZ[15]PB[Ann];B[hh])(;SZ[19]PB[Cy];B[aa])"], "club.sgf"));
    return data;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await you.button("Search").click();
  await page.getByLabel("Find by").pressSequentially("cy");
  await page.getByText("Found: 1").waitFor();
  await you.button("3. Cy – Player").click();
  assert.equal(await you.line(), "a19");
  assert.match(await you.saveText(), /GM\[3\].*Ann.*Cy/);
});

pageTest("of a paste with text and a picture, the text opens", async (you, page) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "h8 i9");
    clipboardData.items.add(new File(["PNG"], "image.png", { type: "image/png" }));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await you.sees(/White played i9/);
});

pageTest("lists find their board, discs drop, and rules can be stated", async (you) => {
  await you.paste("t20 a1");
  await you.sees(/White played a1/);
  assert.equal((await you.cellsWith("empty")).length, 398);
  await you.paste("4453");
  await you.sees(/Yellow played column 3/);
  await you.play("d6");
  await you.sees(/Red played column 4/);
  await you.press("7");
  await you.sees(/Yellow played column 7/);
  await you.paste("g8 a1 f8 a3 h9 a5 h10");
  await you.sees(/White to move/);
  await you.button("Rules").click();
  await you.page.getByRole("combobox").selectOption("renju");
  await you.button("Apply").click();
  assert.deepEqual(await you.cellsWith("forbidden to Black: two open threes"), ["h8"]);
});

pageTest(
  "a link carries the tree and the place, and text stays text",
  async (you, _page, visit) => {
    const markup = "<img src=x onerror=alert(1)>";
    const tree = TREE.replace("Ann", markup).replace("The centre.", markup).replace(":B", ":<b>");
    await you.open("tree.sgf", tree);
    await you.press("ArrowRight ArrowRight ArrowDown");
    const friend = await visit(await you.link());
    await friend.sees(/Move 2: White played h9/);
    assert.equal(
      await friend.page.getByRole("heading", { level: 1 }).innerText(),
      `${markup} – Bo`,
    );
    assert.equal(await friend.page.locator("img").count(), 1);
    assert.equal(await friend.page.getByLabel("Label", { exact: true }).inputValue(), "<b>");
    assert.equal(await friend.saveText(), tree);
    assert.ok(!friend.page.url().includes("#"));
  },
);

pageTest("a tree that is too large for a link sends its line", async (you, _page, visit) => {
  const noise = randomBytes(9000).toString("hex");
  // The result is that of the main line, so it must not go along.
  const tree = TREE.replace("W[gg]", `W[gg]C[${noise}]`).replace("ZZ[", "RE[B+R]ZZ[");
  await you.open("tree.sgf", tree);
  await you.play("h8 h9");
  const friend = await visit(await you.link());
  await friend.sees(/Move 2: White played h9/);
  const text = await friend.saveText();
  assert.match(text, /PB\[Ann\].*The centre.*\];W\[hg\];B\[gh\]\)$/);
  assert.doesNotMatch(text, /RE\[/);
});

pageTest("damaged links and files get a message, and change nothing", async (you, _page, visit) => {
  await you.play("h8 i9");
  const link = await you.link();
  const letter = link.at(-12) === "A" ? "B" : "A";
  const huge = deflateSync(`(;C[${" ".repeat(2 << 20)}])`).toString("base64url");
  await you.kept();
  const friend = await visit(link.slice(0, -5));
  await friend.sees("The link could not be opened: it is cut short or changed");
  for (const [address, cause] of [
    [link.replace("at=3", "at=9"), "names a move that the game does not have"],
    [link.slice(0, -12) + letter + link.slice(-11), "cut short or changed"],
    ["#at=3", "holds no game"],
    ["#game=%%%", "cut short or changed"],
    ["#text=(;B[hh", "line 1, column"],
    [`#game=${huge}`, "over 1 MiB"],
  ]) {
    await friend.page.goto(new URL(address, link).href);
    await friend.sees(`The link could not be opened.*${cause}`);
  }
  assert.equal(await friend.line(), "h8 i9");
  assert.equal((await friend.kept()).length, 1);
  await you.open("letter.txt", "Dear Ann,");
  await you.sees(/letter.txt” could not be opened/);
  assert.equal(await you.line(), "h8 i9");
});

pageTest("threats are counted as their own game counts them", async (you, page) => {
  await you.button("Threats").click();
  for (const [name, text, signs] of [
    ["three.sgf", "(;SZ[3];B[aa];W[bb];B[ab])", "3"],
    ["four.txt", "445566", "4 4"],
    ["five.txt", "h8 a1 i8 a3 j8 a5 k8", "5 5"],
  ]) {
    await you.open(name, text);
    await you.press("End");
    const wins = page.locator(".threat.x.win");
    await wins.first().waitFor();
    assert.equal((await wins.allTextContents()).map((sign) => sign.trim()).join(" "), signs, name);
  }
});

pageTest("too large a file is refused as the page's own limit", async (you, page) => {
  await page.evaluate(() => Object.defineProperty(File.prototype, "size", { value: 65 << 20 }));
  await you.chooseFile("huge.sgf", TREE);
  await you.sees(/this page opens files of up to 64 MiB/);
});

pageTest("the playing page hands its game over", async (_you, _page, visit) => {
  const you = await visit("./");
  await you.resume("renju", "h8 h9 i9 g7");
  await you.page.getByRole("link", { name: "Study" }).click();
  await you.sees(/Move 4: White played g7/);
  await you.page.getByText("15×15, 5 in a row, renju").waitFor();
});

pageTest("an opening comes along, and its stones are not reviewed", async (_you, _page, visit) => {
  const you = await visit("./");
  await you.resume("gomoku", "h8 a1 h9 swap i9 g7 j10", "computer:swap2");
  await you.page.getByRole("link", { name: "Study" }).click();
  await you.sees(/White played/);
  assert.match(await you.saveText(), /KA\[swap2 h8 a1 h9 swap\]/);
  await you.button("Review").click();
  await you.sees(/Reviewed 3 moves/);
});

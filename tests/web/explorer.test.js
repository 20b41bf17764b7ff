// Positions that a file has in another form: twins, the table of moves, search and stored scores.
import assert from "node:assert/strict";
import { useStudy } from "./study-page.js";

const pageTest = useStudy();

/** h8 h9 k11, with two answers; and its mirror image in another order, with a third. */
const LIBRARY =
  "(;GM[4]CA[UTF-8]SZ[15](;B[hh];W[hg];B[ke]C[The far one.]LB[ig:A](;W[ig]XS[380])(;W[jf]XS[1000!]))" +
  "(;B[ee];W[hg];B[hh]C[Тот же дебют.]LB[fh:Z];W[fh]))";

const game = (black, white, date, result, moves) =>
  `(;GM[4]SZ[15]PB[${black}]PW[${white}]DT[${date}]RE[${result}]${moves})`;
const CLUB = [
  game("Ann Lee", "Bo", "2018-03-01", "B+R", ";B[hh];W[hg];B[ke]"),
  game("Ann Lee", "Cy", "2021-07-09", "0", ";B[hh];W[gh];B[aa]C[A bold corner.]"),
  game("Bo", "Ann Lee", "2022-01-15", "W+R", ";B[hh];W[ig];B[ii]"),
  game("Cy", "Bo", "2023-11-30", "W+R", ";B[hh];W[hi];B[eg]"),
  "(;GM[4]SZ[15]RU[renju]PB[Ann Lee];B[hh];W[hg])",
].join("");

/** The names of the cells that hold stones, by their places on the screen. */
const stonesOnScreen = ({ page }) =>
  page
    .locator(".cell")
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(", ")[1]));

const table = async ({ page }) =>
  (await page.locator("#explorer tbody tr").allInnerTexts()).map((row) =>
    row.trim().split(/\s+/).slice(0, 3).join(" "),
  );

pageTest(
  "a line is found turned and in another order, with all its twins say",
  async (you, page) => {
    await you.open("library.sgf", LIBRARY);
    await you.play("h8 h9 k11");
    assert.deepEqual(await you.cellsWith("label A"), ["i9"]);
    assert.deepEqual(await you.cellsWith("label Z"), ["j8"]);
    assert.deepEqual(await you.cellsWith("variation"), ["j10", "j8"]);
    assert.deepEqual(await you.cellsWith("stored score 62%"), ["i9"]);
    assert.deepEqual(await you.cellsWith("stored proven loss"), ["j10"]);
    assert.match(await page.locator("#twins").innerText(), /Also as e11 h9 h8\s+Тот же дебют/);
    await you.play("j8");
    await you.sees(/This joins e11 h9 h8 f8, and the board is turned/);

    // A quarter turn of the first line, begun from its far stone.
    await you.open("again.sgf", LIBRARY.replace(/\(;B\[ee\].*\)\)/, ")"));
    await you.play("k5 i8");
    const expected = (await stonesOnScreen(you)).with(112, "Black");
    await you.play("h8");
    await you.sees(/This joins h8 h9 k11.*other way there is undone/);
    assert.deepEqual(await stonesOnScreen(you), expected);
    assert.equal(await page.getByLabel("Comment").inputValue(), "The far one.");
    await page.getByRole("heading", { name: /^again.sgf$/ }).waitFor();
    assert.doesNotMatch(await you.saveText(), /B\[kk\]/);
  },
);

pageTest("what is deleted or undone is no longer joined", async (you) => {
  await you.play("h8 h9");
  await you.press("ArrowLeft");
  await you.play("i8");
  await you.sees(/This joins h8 h9/);
  for (const key of ["Delete", "Control+Z"]) {
    await you.press(key);
    await you.play("g8");
    assert.equal(await you.line(), "h8 g8");
  }
});

pageTest("the table counts the games, by player, side and date", async (you, page) => {
  const filter = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await you.press("Enter");
  };
  await you.open("club.sgf", CLUB);
  await you.press("x ArrowRight");
  assert.deepEqual(await table(you), ["h9 3 50%", "g9 1 100%"]);
  await filter("Player", "lee ann");
  assert.deepEqual(await table(you), ["h9 2 25%", "g9 1 100%"]);
  await page.getByLabel("The player's side").selectOption("as Black");
  await filter("From", "2019");
  assert.deepEqual(await table(you), ["h9 1 50%"]);
  await filter("To", "soon");
  await page.getByText("A date is like 2019").waitFor();
  await filter("To", "");

  await page.getByRole("button", { name: "Ann Lee – Cy · 2021-07-09 · ½–½" }).click();
  assert.equal(await you.line(), "h8 g8 a15");
  await page.getByLabel("The player's side").selectOption("any side");
  await page.locator("#explorer tbody").getByRole("button", { name: "g9" }).click();
  await page.getByRole("heading", { name: "Bo – Ann Lee" }).waitFor();
  assert.equal(await page.getByText("not saved").count(), 0);

  // Without the table, a move belongs to the game that is open.
  await you.button("Explorer").click();
  await you.press("ArrowLeft");
  await you.play("h9");
  assert.match(await you.saveText(), /PW\[Ann Lee\][^)]*\)\(;W\[hg\]\)/);
});

pageTest("games and comments are searched, and text stays text", async (you, page) => {
  await you.open("club.sgf", CLUB + LIBRARY.replace("The far", "<img src=x> The far"));
  for (const [words, count, result, line] of [
    ["cy 2023", 1, /^4. Cy – Bo/, "h8 h7 e9"],
    ["ДЕБЮТ", 1, /Тот же дебют/, "e11 h9 h8 f8"],
    ["far", 1, /<img src=x> The far/, "h8 h9 k11 i9"],
    ["bold", 1, /A bold corner/, "h8 g8 a15"],
  ]) {
    await you.button("Search").click();
    await page.getByLabel("Find by").fill(words);
    await page.getByText(`Found: ${count}`).waitFor();
    await page.getByRole("dialog").getByRole("button", { name: result }).click();
    assert.equal(await you.line(), line);
  }
  await you.sees(/Move 3: Black played a15/);
});

pageTest("a large collection lists a part, and keeps an edit", async (you, page) => {
  const games = Array.from({ length: 4000 }, (_, n) =>
    game(`Player ${n}`, "Bo", "2020", "B+R", ";B[hh];W[hg]"),
  );
  await you.open("large.sgf", games.join(""));
  await you.press("x");
  await page.getByText("4,000 of 4,000").waitFor();
  const listed = page.getByRole("list", { name: "Games" }).getByRole("listitem");
  assert.equal(await listed.count(), 21);
  await you.button("More games").click();
  assert.equal(await listed.count(), 41);
  await you.play("h8 a1");
  await you.kept();
  await page.reload();
  await you.sees(/White played a1/);
  await you.press("Control+Z");
  assert.equal(await you.line(), "h8 h9");
});

pageTest("a RenjuNet database is refused with the way to convert it", async (you) => {
  await you.open("games.rif", '<?xml version="1.0"?>\n<database>\n<games></games></database>');
  await you.sees(/RenjuNet.*ttt convert games.rif games.sgf/);
});

// Both pages at 375x667: what is in view together, what stays in place and what can be read.
import assert from "node:assert/strict";
import { useStudy } from "./study-page.js";

const pageTest = useStudy();
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

/** The boxes of the elements, each of which must be on the screen and hold all its text. */
async function boxesInView({ page }, ...selectors) {
  const boxes = [];
  for (const selector of selectors) {
    const part = page.locator(selector);
    const box = await part.boundingBox();
    const words = `${selector}: ${await part.innerText()}`;
    assert.ok(box.y >= 0 && box.y + box.height <= 667 && box.x + box.width <= 375, words);
    const isCut = await part.evaluate((it) => it.scrollHeight > it.clientHeight + 1);
    assert.ok(!isCut, words);
    boxes.push(box);
  }
  return boxes;
}

for (const [rule, starter, standard] of [
  ["swap2", "You", 16],
  ["swap2", "Computer", 24],
  ["taraguchi10", "You", 24],
  ["taraguchi10", "Computer", 16],
]) {
  pageTest(
    `${rule}, begun by ${starter}, in text of ${standard} px: each step is told, and nothing moves`,
    async (_you, _page, visit) => {
      const you = await visit("./");
      const { page } = you;
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      await you.choose("Renju");
      await you.choose(starter);
      await page.getByLabel("Opening rule").selectOption(rule);
      await page.getByText(/makes the start fair/).waitFor();
      await page.evaluate(() => scrollTo(0, 0));
      const layout = async () => {
        await boxesInView(you, "[role=status]");
        return boxesInView(you, "#board", "#step", "#undo");
      };
      const first = await layout();
      const cells = page.locator(".cell[aria-disabled=false]");
      while (
        (await you.sees(/Your turn.*(must|opening is over|computer (played|picked))/))[1] === "must"
      ) {
        assert.deepEqual(await layout(), first);
        if ((await cells.count()) === 0) {
          await page.locator("#choices button").first().dblclick();
        } else {
          const cell = you.cell((await cells.first().getAttribute("aria-label")).split(",")[0]);
          await cell.tap();
          await you.sees(/Tap \w+ again.*must/);
          assert.deepEqual(await layout(), first);
          await cell.tap();
        }
      }
      assert.deepEqual(await layout(), first);
      await you.button("New game").click();
      await you.sees(/must/);
    },
    PHONE,
  );
}

pageTest("after Undo or New game in an opening, the step is told", async (_you, _page, visit) => {
  const you = await visit("./");
  await you.choose("Gomoku");
  await you.page.getByLabel("Opening rule").selectOption("swap2");
  await you.play("h8 a1");
  await you.button("Undo").click();
  await you.sees(/taken back.*must place a white stone/);
  await you.button("New game").click();
  await you.sees(/A new game.*must place a black stone/);
});

pageTest(
  "a study has its board, turn and comment in view, and its tools stay in place",
  async (you, page) => {
    const comment = "Black must answer the three at once, or White makes an open four and wins.";
    await you.open("game.sgf", `(;SZ[15];B[hh]C[${comment}];W[ao];B[ih];W[am];B[jh];W[ak];B[kh])`);
    const layout = async () => {
      await boxesInView(you, "#status", "#notes");
      return [
        ...(await boxesInView(you, "#board", "#steps")),
        await you.button("Review").boundingBox(),
      ];
    };
    const first = await layout();
    await you.button("Forward").tap();
    assert.equal(await page.getByLabel("Comment").inputValue(), comment);
    assert.deepEqual(await layout(), first);
    await you.press("r");
    await you.sees(/Reviewed/);
    await you.press("End ArrowLeft");
    await you.sees(/played a5 \((inaccuracy|mistake|blunder)\)/);
    assert.match(await page.getByLabel("Comment").inputValue(), /three/);
    assert.deepEqual(await layout(), first);
  },
  PHONE,
);

pageTest(
  "text on the board is 10 pixels high, and stays in its cell",
  async (you, page) => {
    const labels = "LB[aa:W21][ba:wrong][ca:WW][da:好棋]";
    await you.paste(`(;SZ[15];B[hh];W[ao];B[ih]BM[2];W[am]DO[]${labels})`);
    await you.sees(/played a3/);
    await you.press("a t");
    await page.locator(".face .candidate").first().waitFor();
    const faults = await page.locator("#board text").evaluateAll((texts) =>
      texts.flatMap((text) => {
        const pixels = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
        return pixels < 9.8 || text.getBBox().width > 92 ? [`${text.textContent}: ${pixels}`] : [];
      }),
    );
    assert.deepEqual(faults, []);
  },
  PHONE,
);

pageTest(
  "a finished game offers its review where Hint was, and the win hides no number",
  async (_you, _page, visit) => {
    const you = await visit("./");
    await you.resume("renju", "h8 a1 i8 a3 j8 a5 k8 a7");
    const layout = () => boxesInView(you, "#board", "#hint", "#undo", "#new-game");
    const first = await layout();
    await you.play("l8");
    await you.sees(/You win/);
    assert.deepEqual(await layout(), first);
    await you.button("Review").tap();
    await you.sees(/Reviewed 9 moves/);

    const stone = await you.cell("j8").boundingBox();
    const middle = () =>
      you.page.screenshot({ clip: { x: stone.x + 6, y: stone.y + 6, width: 9, height: 9 } });
    const withLine = await middle();
    await you.page.locator(".winning-lines line").evaluate((line) => line.remove());
    assert.ok(withLine.equals(await middle()));
  },
  PHONE,
);

// Ultimate, vanishing and misere: in play, in storage, in links and in the study.
import assert from "node:assert/strict";
import axe from "axe-core";
import { useStudy } from "./study-page.js";

const pageTest = useStudy();

/** X takes the centre board's middle row, and O is sent to the middle right board. */
const CENTRE_WON = "e5 d6 b9 e8 d5 b5 f5";

async function resume(visit, twist, moves, heading = "you") {
  const you = await visit("./");
  await you.page.evaluate(
    ([name, game]) => localStorage.setItem(`libttt.${name}`, game),
    [twist, `${heading} ${moves}`.trim()],
  );
  await you.page.getByLabel("Rules").selectOption(twist);
  return you;
}

async function audit({ page }) {
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
}

pageTest(
  "Ultimate says where to play and what is won, here and in the study",
  async (_you, page, visit) => {
    const you = await resume(visit, "ultimate", CENTRE_WON, "computer");
    await you.sees(/X has won the centre board. Next: the middle right board/);
    const check = async () => {
      assert.equal((await you.cellsWith("centre board won by X")).length, 9);
      assert.equal(
        (await you.cellsWith("middle right board to play in")).join(" "),
        "g6 h6 i6 g5 h5 i5 g4 h4 i4",
      );
      assert.equal(await you.page.locator(".small-board.playable").count(), 1);
      await you.cell("a1").dispatchEvent("click");
      await you.sees(/Not a1.*middle right board/);
      await audit(you);
    };
    await check();
    await you.page.getByRole("link", { name: "Study" }).click();
    await you.sees(/Move 7: X played f5/);
    await check();
    assert.ok(await you.button("Threats").isDisabled());

    await you.press("m");
    const [frame, cell] = [you.page.locator(".small-board.playable"), you.cell("h5")];
    const centre = async (shape) =>
      Math.round((({ x, width }) => x + width / 2)(await shape.boundingBox()) / 10);
    assert.ok(Math.abs((await centre(frame)) - (await centre(cell))) <= 1);
    await you.play("h5");
    await you.sees(/Next: any open board/);
    await you.press("s");
    await you.page.getByLabel("The board to play in").selectOption("Play in the top left board");
    await you.button("Done").click();
    await (await visit(await you.link())).sees(/Next: the top left board/);

    await page.goto(new URL("../", page.url()).href);
    await page.getByRole("status").getByText("Next: the middle right board").waitFor();
    await page.getByLabel(/^g6,/).click();
    await page
      .getByRole("status")
      .getByText(/The computer played [abc][789]/)
      .waitFor();
  },
);

pageTest(
  "vanishing shows the marks that go next, and a set-up keeps their order",
  async (_you, _page, visit) => {
    const you = await resume(visit, "vanishing", "a1 b2 c3 b1 b3 a3");
    await you.sees(/Next to vanish: a1, then b2/);
    assert.deepEqual(await you.cellsWith("next to vanish"), ["b2", "a1"]);
    await audit(you);
    await you.play("c1");
    await you.sees(/The computer played.*Next to vanish: c3, then b1/);
    assert.deepEqual(await you.cellsWith("X"), ["b3", "c3", "c1"]);

    await you.page.getByRole("link", { name: "Study" }).click();
    await you.sees(/Move 8.*Next to vanish: c3, then b1/);
    await you.press("s");
    await you.play("c3 c3");
    await you.button("Done").click();
    const friend = await visit(await you.link());
    await friend.sees(/Next to vanish: b3, then b1/);
  },
);

pageTest("a vanishing puzzle tells the order of all its marks", async (you) => {
  await you.paste(
    "(;SZ[3]KR[k=3 vanishing]AB[ba][ab][cc]AW[ca][bc]KV[ba:3][ca:1][ab:2][bc:2][cc:1]PL[W]KP[3]" +
      ";W[aa];B[bb];W[ba])",
  );
  await you.sees(/O to win in 2.*Oldest first: X b3 a2 c1, O b1 c3/);
});

pageTest("under misere a line loses", async (_you, _page, visit) => {
  const you = await resume(visit, "misere", "a1 a2 b1 b3");
  await you.sees(/Your turn.*Three in a row loses/);
  await you.play("c1");
  await you.sees(/The computer wins.*The losing line runs from a1 to c1/);
  await you.page.getByRole("link", { name: "Study" }).click();
  await you.sees(/O wins: X made three in a row/);
  await you.press("Home a");
  await you.page.locator("#analysis button").nth(3).waitFor();
  assert.deepEqual(await you.cellsWith("proven draw"), ["b2"]);
});

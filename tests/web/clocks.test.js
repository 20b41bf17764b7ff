// The playing page's clocks, under a time that the tests set.
import assert from "node:assert/strict";
import { useStudy } from "./study-page.js";

const pageTest = useStudy();

const times = (you) => you.page.getByRole("timer").allInnerTexts();

/** Tic-tac-toe after a move each, which took no time but the computer's pause. */
async function begin(visit, clock) {
  const you = await visit("./");
  await you.page.clock.install();
  await you.page.reload();
  await you.page.getByLabel("Clock").selectOption(clock);
  await you.page.clock.pauseAt(Date.now() + 600_000);
  await you.play("b2");
  await you.page.clock.runFor(300);
  await you.sees(/The computer played/);
  return you;
}

pageTest(
  "a clock waits for your first move, runs out, and is undone",
  async (_you, _page, visit) => {
    const you = await begin(visit, "1+1");
    assert.deepEqual(await times(you), ["1:01", "1:01"]);
    await you.page.clock.runFor(60_000);
    assert.deepEqual(await times(you), ["0:01", "1:01"]);
    await you.page.clock.runFor(1000);
    await you.sees(/The computer wins.*Your time is up/);
    await you.page.reload();
    await you.sees(/Your time is up/);
    const study = await visit(await you.page.getByRole("link").getAttribute("href"));
    assert.match(await study.saveText(), /RE\[W\+T\].*KC\[1\+1\]|KC\[1\+1\].*RE\[W\+T\]/);
    await you.button("Undo").click();
    assert.deepEqual(await times(you), ["1:00", "1:00"]);
  },
);

pageTest("a clock stands still while its game is out of sight", async (_you, _page, visit) => {
  const you = await begin(visit, "30/move");
  const { page } = you;
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  for (const [leave, comeBack, left] of [
    [() => you.choose("Gomoku"), () => you.choose("Tic-tac-toe"), "0:25"],
    [() => setHidden(true), () => setHidden(false), "0:20"],
    [() => you.button("New game").click(), () => you.button("Undo").click(), "0:15"],
    [() => page.goto("about:blank"), () => page.goBack(), "0:10"],
  ]) {
    await page.clock.runFor(5000);
    await leave();
    await page.clock.runFor(60_000);
    await comeBack();
    await you.sees(/Your turn/);
    assert.deepEqual(await times(you), [left, "0:30"]);
  }
});

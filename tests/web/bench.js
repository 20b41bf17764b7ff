// The study page's targets: node tests/web/bench.js. It fails if one is missed.
import { Engine, Game } from "../../examples/ffi/javascript/ttt/index.js";
import { startBrowser, startServer } from "./browser.js";
import { StudyPage } from "./study-page.js";

const STEPS = 120;
let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

/** SGF of a renju tree that forks into `forks` at first, and whose lines then run to 40 moves. */
function library(forks) {
  const taken = new Set();
  let nodes = 0;
  const branch = (depth) => {
    let point;
    do point = String.fromCharCode(97 + random(15), 97 + random(15));
    while (taken.has(point));
    taken.add(point);
    const below = Array.from({ length: depth < 39 ? (forks[depth] ?? 1) : 0 }, () =>
      branch(depth + 1),
    );
    taken.delete(point);
    const note = nodes++ % 20 === 0 ? "C[A remark.]" : "";
    const rest = below.length > 1 ? `(${below.join(")(")})` : below.join("");
    return `;${"BW"[depth % 2]}[${point}]${note}${rest}`;
  };
  return { sgf: `(;GM[4]SZ[15]RU[renju]${branch(0)})`, nodes };
}

/** Sixty moves between equal engines, which leave the review few proofs to end early on. */
function longGame() {
  for (let attempt = 1; ; attempt++) {
    const game = new Game({ size: 15 });
    const engine = new Engine({ seed: attempt, level: 14, nodes: 5000, timeMs: Infinity });
    while (!game.isFinished && game.history.length < 60) game.move(engine.choose(game));
    if (!game.isFinished) return game.history.map((cell) => game.cellName(cell)).join(" ");
  }
}

/** Milliseconds from a real key press to the end of the first frame that shows `selector`. */
async function timeOf(page, key, selector) {
  await page.evaluate((awaited) => {
    const frame = () => new Promise(requestAnimationFrame);
    window.timing = new Promise((resolve) => {
      const measure = async ({ timeStamp }) => {
        do await frame();
        while (!document.querySelector(awaited));
        setTimeout(() => resolve(performance.now() - timeStamp));
      };
      addEventListener("keydown", measure, { once: true });
    });
  }, selector);
  await page.keyboard.press(key);
  return page.evaluate(() => window.timing);
}

const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];

function report(what, times, target) {
  const [median, high] = [0.5, 0.95].map((share) => quantile(times, share));
  const ratio = `${(high / target).toFixed(2)} of ${target} ms`;
  console.log(`${what}: median ${median.toFixed(0)} ms, 95% ${high.toFixed(0)} ms, ${ratio}`);
  if (high > target) process.exitCode = 1;
  return median;
}

/** Gives a clock, in milliseconds, of the processor time of the page's main thread. */
async function processorClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
}

/** Down a line and back, and across to another at each end. */
async function timeSteps(you, forks) {
  const { sgf, nodes } = library(forks);
  await you.open(`${nodes}.sgf`, sgf);
  await you.press("ArrowRight ArrowRight");
  await you.kept();
  const [times, costs, clock] = [[], [], await processorClock(you.page)];
  const opened = await clock();
  await you.press("x");
  await you.page.getByText("Games with this position").waitFor();
  console.log(
    `opening the explorer: ${((await clock()) - opened).toFixed(0)} ms of processor time`,
  );
  for (let step = 0; step < STEPS; step++) {
    const key = step % 61 === 0 ? "ArrowDown" : step % 61 <= 30 ? "ArrowRight" : "ArrowLeft";
    const start = await clock();
    times.push(await timeOf(you.page, key, "#board"));
    costs.push((await clock()) - start);
  }
  report(`a step among ${nodes} nodes`, times, 50);
  const cost = report("  of processor time", costs, 50);
  await you.press("x Delete");
  await you.kept();
  await you.page.waitForTimeout(2000); // It is indexed again at the next pause.
  const start = await clock();
  await timeOf(you.page, "Control+Z", "#board");
  console.log(`  an undo: ${((await clock()) - start).toFixed(0)} ms of processor time`);
  await you.sees(/Undid/);
  return cost;
}

const [server, browser] = [await startServer(), await startBrowser()];
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const you = new StudyPage(page);
  page.setDefaultTimeout(120_000);
  await page.goto(`${server.url}study/`);
  const small = await timeSteps(you, [3, 3, 3]);
  const large = await timeSteps(you, [20, 15, 10, 10]);
  console.log(`a step's processor time, large library over small: ${(large / small).toFixed(2)}`);

  await you.open("game.txt", longGame());
  await you.press("PageDown");
  const times = [await timeOf(page, "a", "#analysis button")];
  report("the first analysis of all", times, 200);
  while (times.length < 40) times.push(await timeOf(page, "ArrowRight", "#analysis button"));
  report("the first analysis after a step", times.slice(1), 200);
  await you.press("a");
  const clock = await processorClock(page);
  const start = await clock();
  report("a review of 60 moves", [await timeOf(page, "r", "#report:not(:has(progress))")], 15_000);
  await you.sees(/Reviewed 60 moves/);
  report("  of processor time", [(await clock()) - start], 15_000);
} finally {
  server.stop();
  await browser.close();
}

// The site as it is deployed: first loaded, installed, offline, and replaced by a new release.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { RUN, startBrowser, startProfile } from "./browser.js";
import { host } from "./host.js";
import { StudyPage } from "./study-page.js";

test("it installs, takes a new release, and then works with the host gone", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ttt-"));
  const site = join(folder, "site");
  execFileSync(RUN, ["web", "--output", site], { stdio: "ignore" });
  const server = await host(site);
  let browser = await startProfile(join(folder, "profile"));
  t.after(async () => {
    server.stop();
    await browser.close();
    rmSync(folder, { recursive: true });
  });
  let page = await browser.newPage();
  const takeover = () =>
    page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const change = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
      if (serviceWorker.controller) await (await serviceWorker.ready).update();
      await change.then(() => {});
    });

  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await browser.newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  for (const [name, from, to] of [
    ["index.html", "In a row</h1>", "The next release</h1>"],
    ["release.js", 'release = "', 'release = "next '],
  ]) {
    writeFileSync(join(site, name), readFileSync(join(site, name), "utf8").replace(from, to));
  }
  await takeover();
  await page.reload();
  await page.getByRole("heading", { name: "The next release" }).waitFor();
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);

  await devtools.send("Network.clearBrowserCache");
  await browser.close();
  server.stop();
  browser = await startProfile(join(folder, "profile"));
  page = await browser.newPage();
  const you = new StudyPage(page);
  await page.goto(`${server.url}index.html`);
  await you.play("b2");
  await you.sees(/The computer played/);
  await page.getByRole("link", { name: "Study" }).click();
  await you.button("Analysis").click();
  await page.getByRole("heading", { name: "best moves" }).waitFor();
});

test("the first game of tic-tac-toe takes at most 100 kB, and the rest follows", async (t) => {
  const site = mkdtempSync(join(tmpdir(), "ttt-"));
  execFileSync(RUN, ["web", "--output", site], { stdio: "ignore" });
  // From the file that would pass the limit, the host sends nothing until the game is over.
  let [asked, release] = [0, null];
  const gameOver = new Promise((resolve) => (release = resolve));
  const server = await host(site, (size) => (asked += size) > 100_000 && gameOver);
  const browser = await startBrowser();
  t.after(async () => {
    server.stop();
    await browser.close();
    rmSync(site, { recursive: true });
  });
  const you = new StudyPage(await browser.newPage());
  await you.page.goto(server.url);
  await you.setLevel("Best");
  while ((await you.sees(/Your turn|wins|draw/))[0] === "Your turn") {
    await you.button("Hint").click();
    await you.play((await you.sees(/Hint: try (\w+)/))[1]);
  }
  await you.sees(/A draw/);

  release();
  await you.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.stop();
  await you.choose("Gomoku");
  await you.play("h8");
  await you.sees(/The computer played/);
});

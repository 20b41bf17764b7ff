// One short visit in Firefox and in WebKit. All else is tested in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { RUN } from "./browser.js";
import { host } from "./host.js";
import { startFirefox, startWebKit, until } from "./other-browsers.js";

/** Keeps the text of the next download in `window.saved`, since WebDriver cannot fetch one. */
const CATCH_DOWNLOAD = `void (HTMLAnchorElement.prototype.click = async function () {
  window.saved = this.download + (await (await fetch(this.href)).text());
})`;

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays a game, saves a study and reloads offline`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "ttt-"));
    execFileSync(RUN, ["web", "--output", join(folder, "site")], { stdio: "ignore" });
    const server = await host(join(folder, "site"));
    let browser = null;
    t.after(async () => {
      server.stop();
      await browser?.close();
      rmSync(folder, { recursive: true, maxRetries: 5 });
    });
    browser = await start(folder);
    const { visit, reload, evaluate, click, type } = browser;
    const sees = (pattern, selector = "#report") =>
      until(pattern, async () =>
        (await evaluate(`document.querySelector("${selector}").innerText`)).match(pattern),
      );
    const play = (cell) => click(`[aria-label^="${cell},"]`);

    await visit(server.url);
    while ((await sees(/Your turn|win|draw/))[0] === "Your turn") {
      await click("#hint");
      await play((await sees(/Hint: try (\w+)/))[1]);
    }
    await sees(/You win|A draw/);

    await click("#study");
    await sees(/Move \d/);
    await type("#comment", "Well played.");
    await evaluate(CATCH_DOWNLOAD);
    await click("[title^=Save]");
    const saved = await until("the download", () => evaluate("window.saved"));
    assert.match(saved, /^Game\.sgf\(;.*SZ\[3\].*C\[Well played\.\]/s);

    // This dialog waits until all is in storage.
    await click("[title^=Open]");
    await sees(/Kept in this browser/, "dialog");
    await until("the service worker", () => evaluate("!!navigator.serviceWorker.controller"));
    server.stop();
    await reload();
    await sees(/Move \d/);
    assert.equal(await evaluate("document.querySelector('#comment').value"), "Well played.");
    await click("[title^=Review]");
    await sees(/Reviewed/);

    await click("header a");
    await sees(/You win|A draw/);
    await click("[value=gomoku]");
    await play("h8");
    await sees(/The computer played/);
  });
}

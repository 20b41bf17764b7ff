// Starts the server and Chromium for a file of tests. CHROMIUM names a browser that is not on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const RUN = fileURLToPath(new URL("../../run", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export async function startServer() {
  const server = spawn(RUN, ["web", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http:[^)]+/)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error("./run web printed no address");
}

/** The server that TTT_WEB_URL names, which files that run side by side must share; or a new one. */
export async function useServer() {
  const url = process.env.TTT_WEB_URL;
  return url ? { url, stop() {} } : startServer();
}

function launchOptions() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return {
    executablePath: process.env.CHROMIUM ?? onPath().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  };
}

export function startBrowser() {
  return chromium.launch(launchOptions());
}

/** A browser that keeps what it stores in `folder`, as a person's does. */
export function startProfile(folder) {
  return chromium.launchPersistentContext(folder, launchOptions());
}

/** The page as its player knows it: by roles, labels and the status. */
export class PlayPage {
  constructor(page) {
    this.page = page;
  }

  /** A rack's d1 is labelled "column 4 row 1". */
  cell(name) {
    const inRack = `column ${name.charCodeAt(0) - 96} row ${name.slice(1)}`;
    return this.page.locator(`.cell:is([aria-label^="${name},"], [aria-label^="${inRack},"])`);
  }

  button(name) {
    return this.page.locator("#actions").getByRole("button", { name });
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  setLevel(label) {
    return this.page.getByLabel("Level").selectOption({ label });
  }

  /** Waits until the status matches, and returns the match. */
  async sees(pattern) {
    const status = this.page.getByRole("status");
    await status.filter({ hasText: new RegExp(pattern, "s") }).waitFor();
    return (await status.innerText()).replace(/\s+/g, " ").match(pattern);
  }

  /** The names of the cells whose labels hold `word`. */
  async cellsWith(word) {
    const labels = await this.page
      .locator("[role=grid] button")
      .evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
    return labels
      .map((label) => label.split(", "))
      .filter((words) => words.includes(word))
      .map(([name]) => name.replace(/column (\d+) row /, (_, x) => String.fromCharCode(96 + +x)));
  }

  async hasFocusOn(name) {
    assert.equal(await this.cell(name).and(this.page.locator(":focus")).count(), 1, name);
  }

  /** Reloads the page as if `moves` had been played in it. */
  async resume(variant, moves, heading = "you") {
    await this.page.evaluate(
      ([name, game]) => {
        sessionStorage.setItem("libttt.variant", name);
        localStorage.setItem(`libttt.${name}`, game);
      },
      [variant, `${heading} ${moves}`],
    );
    await this.page.reload();
    await this.sees(/Your turn|win|draw/);
  }
}

// The study page as its user knows it, and a way to run tests on it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { PlayPage, startBrowser, useServer } from "./browser.js";

export const TREE =
  "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Ann]PW[Bo]ZZ[unknown];B[hh]C[The centre.]LB[ig:A][hg:B]" +
  "(;W[ig];B[ii];W[gg])(;W[hg];B[gh]))";

export class StudyPage extends PlayPage {
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async play(names) {
    for (const name of names.split(" ")) await this.cell(name).click();
  }

  /** Through the dialog and the browser's file chooser. */
  async open(name, content) {
    await this.chooseFile(name, content);
    await this.page.locator("header, #detail").getByText(name).first().waitFor();
  }

  async chooseFile(name, content) {
    await this.button("Open").click();
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByLabel("A file").click();
    await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
  }

  async paste(text) {
    await this.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await this.press("Control+V");
  }

  /** The file that `act` makes the page download. */
  async download(act) {
    // Chromium drops a download that comes within a second of ten others.
    await this.page.waitForTimeout(120);
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async save() {
    return (await this.download(() => this.button("Save").click())).bytes;
  }

  /** In the dialog, the first charset whose preview holds `text`. */
  async chooseCharset(text) {
    await this.page.getByRole("dialog").getByRole("button", { name: text }).first().click();
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  async saveText() {
    return String(await this.save()).replaceAll("\n", "");
  }

  async link() {
    await this.button("Share").click();
    const link = await this.page.getByLabel("A link to").inputValue();
    await this.press("Escape");
    return link;
  }

  /** Waits until all that was done is in the browser's storage, as the Open dialog does. */
  async kept() {
    await this.button("Open").click();
    await this.page.getByRole("dialog").waitFor();
    const cards = await this.page.locator(".choices button:first-child").allInnerTexts();
    await this.press("Escape");
    return cards;
  }

  /** Opens the latest stored study whose row matches. */
  async reopen(name) {
    await this.button("Open").click();
    await this.page.getByRole("button", { name }).first().click();
  }

  async copy() {
    await this.press("Control+C");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The moves of the line in the list. */
  async line() {
    return (await this.page.locator("#moves .move b").allInnerTexts()).slice(1).join(" ");
  }
}

/** Gives a file of tests its server, its browser and a `pageTest` to write tests with. */
export function useStudy() {
  let server, browser;
  before(async () => {
    server = await useServer();
    browser = await startBrowser();
  });
  after(async () => {
    server?.stop();
    await browser?.close();
  });

  /** A test in a fresh profile, whose pages must throw nothing and ask no other server. */
  return function pageTest(name, play, { skip, ...options } = {}) {
    test(name, { skip }, async () => {
      const context = await browser.newContext({
        reducedMotion: "reduce",
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const faults = [];
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(error.error()));
      context.on("request", (request) => {
        if (
          !request
            .url()
            .replace(/^blob:/, "")
            .startsWith(server.url)
        )
          faults.push(request.url());
      });
      const visit = async (address = "study/") => {
        const you = new StudyPage(await context.newPage());
        await you.page.goto(new URL(address, server.url).href);
        await you.page.locator(".cell").first().waitFor();
        return you;
      };
      try {
        const you = await visit();
        await play(you, you.page, visit);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    });
  };
}

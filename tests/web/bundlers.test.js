// The package in a new project outside the checkout, under tools that are given no configuration.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test, { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { startBrowser } from "./browser.js";

const inTree = (path) => fileURLToPath(new URL(path, import.meta.url));
const outside = mkdtempSync(join(tmpdir(), "ttt-"));
const project = join(outside, "project");
const inProject = { cwd: project, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } };
const run = (command, ...args) => execFileSync(command, args, inProject).trim();
const esbuild = (...args) => run("node_modules/.bin/esbuild", "--bundle", ...args);
/** A place for a bundle, with no node_modules above it. */
const newFolder = () => mkdtempSync(join(outside, "bundle-"));

let browser;

before(async () => {
  cpSync(inTree("project"), project, { recursive: true });
  run("npm", "ci", "--ignore-scripts");
  const archive = run("npm", "pack", "--silent", inTree("../../examples/ffi/javascript"));
  run("npm", "install", "--ignore-scripts", `./${archive}`);
  browser = await startBrowser();
});

after(async () => {
  await browser?.close();
  rmSync(outside, { recursive: true });
});

/** Starts a server that prints its address, and opens the project's page there. */
async function pagePlays(t, command, ...args) {
  const server = spawn(command, args, { ...inProject, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill() && once(server, "exit"));
  let url;
  for await (const line of createInterface(server.stdout)) {
    if ((url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0])) break;
  }
  const page = await browser.newPage();
  t.after(() => page.close());
  page.on("pageerror", (error) => t.diagnostic(String(error)));
  await page.goto(url);
  assert.equal(await page.locator("output:not(:empty)").innerText(), "page l8, worker l8");
}

const folderPlays = (t, folder) =>
  pagePlays(t, "python3", "-u", "-m", "http.server", "-b", "127.0.0.1", "-d", folder, "0");

for (const name of ["vite", "vite7"]) {
  const vite = `node_modules/${name}/bin/vite.js`;

  test(`${name}: the dev server`, (t) => pagePlays(t, "node", vite, "--host", "127.0.0.1"));

  test(`${name}: a build`, (t) => {
    const folder = newFolder();
    run("node", vite, "build", "--outDir", folder, "--emptyOutDir");
    return folderPlays(t, folder);
  });
}

test("esbuild: a page and its worker", (t) => {
  const folder = newFolder();
  esbuild("page.js", "--format=esm", `--outdir=${folder}`);
  esbuild("worker.js", `--outdir=${folder}`);
  cpSync(join(project, "index.html"), join(folder, "index.html"));
  return folderPlays(t, folder);
});

for (const script of ["imports.js", "requires.cjs", "mixes.cjs"]) {
  const skip = script === "mixes.cjs" && !process.features.require_module;
  test(`Node: ${script}`, { skip }, () => assert.equal(run("node", script), "a3"));

  for (const [platform, format, output] of [
    ["browser", "iife", "bundle.js"],
    ["node", "cjs", "bundle.cjs"],
    ["node", "esm", "bundle.mjs"],
  ]) {
    test(`esbuild: ${script} as ${format} for ${platform}`, () => {
      const bundle = join(newFolder(), output);
      esbuild(script, `--platform=${platform}`, `--format=${format}`, `--outfile=${bundle}`);
      assert.equal(run("node", bundle), "a3");
    });
  }
}

test("a `require` that cannot load ES modules", () => {
  const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
  assert.equal(run("node", ...flags, "requires.cjs"), "a3");
});

test("ttt/index.js and ttt/ttt.wasm are where build scripts look for them", () => {
  for (const file of ["index.js", "ttt.wasm"])
    assert.ok(existsSync(join(project, "node_modules/libttt/ttt", file)), file);
});

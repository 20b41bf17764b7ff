// The package in a new project outside the checkout, under tools that are given no configuration.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test, { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { startBrowser } from "./browser.js";

const inTree = (path) => fileURLToPath(new URL(path, import.meta.url));
const outside = mkdtempSync(join(tmpdir(), "ttt-"));
const project = join(outside, "project");
const inProject = { cwd: project, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } };
const run = (command, ...args) => execFileSync(command, args, inProject).trim();
const esbuild = (...args) =>
  run("node_modules/.bin/esbuild", "--bundle", "--log-level=warning", ...args);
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
async function openPage(t, command, ...args) {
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
  return page;
}

const openFolder = (t, folder) =>
  openPage(t, "python3", "-u", "-m", "http.server", "-b", "127.0.0.1", "-d", folder, "0");

/** Bundles one script in place of the project's page.js. */
function openScript(t, script, ...flags) {
  const folder = newFolder();
  esbuild(script, "--format=esm", `--outfile=${folder}/page.js`, ...flags);
  cpSync(join(project, "index.html"), join(folder, "index.html"));
  return openFolder(t, folder);
}

async function shows(opened, text = "page l8, worker l8") {
  assert.equal(await (await opened).locator("output:not(:empty)").innerText(), text);
}

for (const name of ["vite", "vite7"]) {
  const vite = `node_modules/${name}/bin/vite.js`;

  test(`${name}: the dev server`, (t) => shows(openPage(t, "node", vite, "--host", "127.0.0.1")));

  test(`${name}: a build`, (t) => {
    const folder = newFolder();
    run("node", vite, "build", "--outDir", folder, "--emptyOutDir");
    return shows(openFolder(t, folder));
  });
}

test("esbuild: a page and its worker", (t) => {
  const folder = newFolder();
  esbuild("page.js", "--format=esm", `--outdir=${folder}`);
  esbuild("worker.js", `--outdir=${folder}`);
  cpSync(join(project, "index.html"), join(folder, "index.html"));
  return shows(openFolder(t, folder));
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

test("a page fetches the .wasm", (t) =>
  shows(openScript(t, "fetches.js", "--loader:.wasm=file"), "b2"));

test("Vue and React draw each move", async (t) => {
  const page = await openScript(t, "frameworks.js");
  for (const framework of ["#vue", "#react"]) {
    await page.locator(`${framework} button`).click();
    await page.locator(`${framework} button`, { hasText: "x...o...." }).waitFor();
  }
});

test("each class works behind Vue's proxies", () => void run("node", "proxies.js"));

// The README's table of sizes: what is imported, and the most kB that it may take.
for (const [names, entry, most] of [
  ["{ Level, PASS }", "libttt", 1],
  ["*", "libttt/constants", 1],
  ["*", "libttt/tic-tac-toe", 40],
  ["*", "libttt/coach", 60],
  ["*", "libttt/four", 260],
  ["*", "libttt/ultimate", 260],
  ["*", "libttt/gomoku", 500],
  ["*", "libttt/gomoku/renju", 215],
  ["*", "libttt/gomoku/caro", 115],
  ["*", "libttt/records", 130],
  ["*", "libttt/peer", 30],
  ["*", "libttt/ink", 20],
  ["*", "libttt", 1150],
]) {
  test(`${names} from ${entry} is at most ${most} kB, minified and gzipped`, (t) => {
    const bundle = join(newFolder(), "bundle.js");
    writeFileSync(join(project, "size.js"), `export ${names} from "${entry}";`);
    esbuild("size.js", "--minify", "--format=esm", `--outfile=${bundle}`);
    const kilobytes = gzipSync(readFileSync(bundle), { level: 9 }).length / 1000;
    t.diagnostic(`${kilobytes} kB`);
    assert.ok(kilobytes > 0.05 && kilobytes <= most);
  });
}

test("Vite leaves the WebAssembly out for constants, and keeps a network", () => {
  const sizes = ['export { PASS } from "libttt";', 'import "libttt/gomoku/caro";'].map((text) => {
    const folder = newFolder();
    writeFileSync(join(project, "size.js"), text);
    const config = { root: project, configFile: false, logLevel: "error" };
    config.build = { outDir: folder, lib: { entry: "size.js", formats: ["es"], fileName: "out" } };
    run("node", "-e", `import("vite").then(({ build }) => build(${JSON.stringify(config)}))`);
    return readFileSync(join(folder, "out.js")).length;
  });
  assert.ok(sizes[0] < 1000 && sizes[1] > 100000, `${sizes}`);
});

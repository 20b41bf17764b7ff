import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { RUN, startServer } from "./browser.js";

const runWeb = (args, cwd) =>
  spawnSync(RUN, ["web", ...args], { cwd, encoding: "utf8", timeout: 60_000 });

test("it listens on loopback, and says when a port is taken", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const { hostname, port } = new URL(server.url);
  assert.equal(hostname, "127.0.0.1");
  assert.match(await (await fetch(server.url)).text(), /<h1>/);
  assert.match(runWeb([`--port=${port}`]).stderr, /cannot listen on port/);
});

test("bad arguments are refused", () => {
  for (const args of [["--port", "http"], ["--port", "65536"], ["--port"], ["--public"]]) {
    const { status, stderr } = runWeb(args);
    assert.ok(status > 0);
    assert.match(stderr, /a port is a number|usage/);
  }
});

test("--output writes the site, but not over other files", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ttt-"));
  t.after(() => rmSync(folder, { recursive: true }));
  assert.equal(runWeb(["--output", "my site"], folder).status, 0);
  for (const file of ["index.html", "ttt/wasm/ttt.js"])
    assert.ok(existsSync(join(folder, "my site", file)));
  assert.match(runWeb(["--output", "my site"], folder).stderr, /not a new or empty folder/);
});

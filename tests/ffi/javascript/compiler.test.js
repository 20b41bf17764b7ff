// wasm-cc.sh in a tree of its own, where clang and `run` are stand-ins.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

const SCRIPT = "examples/ffi/javascript/wasm-cc.sh";

/** Compiles with a clang 19 that works once the package `missing` is installed. */
function compile(t, missing, WASM_CC = "") {
  const cwd = mkdtempSync(join(tmpdir(), "ttt-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const write = (name, text) => writeFileSync(join(cwd, name), text, { mode: 0o755 });
  cpSync(new URL(`../../../${SCRIPT}`, import.meta.url), join(cwd, SCRIPT));
  write("asked", "\n");
  write("run", '#!/bin/sh\necho "$@" >>asked');
  write("clang", `#!/bin/sh\n[ "$1" = -dumpversion ] && echo 19.1.7 || grep -q '${missing}' asked`);
  const env = { ...process.env, WASM_CC, PATH: `${cwd}:${process.env.PATH}` };
  const { status, stderr } = spawnSync("bash", [SCRIPT, "a.c"], { cwd, env, encoding: "utf8" });
  return { status, stderr, asked: readFileSync(join(cwd, "asked"), "utf8").trim() };
}

test("a clang that works needs no packages", (t) => {
  assert.deepEqual(compile(t, ""), { status: 0, stderr: "", asked: "" });
});

test("the runtime is that of clang's own version", (t) => {
  assert.equal(compile(t, "libclang-rt-19-dev-wasm32").status, 0);
});

test("a WASM_CC that cannot link is named, and nothing is installed", (t) => {
  const { status, stderr, asked } = compile(t, "", "false");
  assert.deepEqual([status, asked], [1, ""]);
  assert.match(stderr, /'false' cannot link for wasm32-wasi/);
});

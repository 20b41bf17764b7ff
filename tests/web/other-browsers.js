// Starts the system's Firefox and WebKitGTK, each with the few commands that both can be given.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const PATIENCE_MS = 60_000;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program with `folder` as its home, and returns what ends it and all that it started. */
function launch(folder, program, ...words) {
  const env = { ...process.env, HOME: folder, TMPDIR: folder, NO_AT_BRIDGE: "1" };
  const child = spawn(program, words, { env, cwd: folder, stdio: "ignore", detached: true });
  const exit = once(child, "exit");
  return async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exit;
  };
}

/** Calls `attempt` until it gives something truthy without throwing, and returns that. */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

/** Through WebDriver BiDi, which Firefox serves itself. Playwright needs a newer Firefox for that. */
export async function startFirefox(folder) {
  // Without names, Firefox cannot reach its makers' services.
  writeFileSync(join(folder, "user.js"), 'user_pref("network.dns.disabled", true);');
  const port = await freePort();
  const stop = launch(
    folder,
    "firefox-esr",
    "--headless",
    "--profile",
    folder,
    `--remote-debugging-port=${port}`,
  );
  let socket,
    context,
    lastId = 0;
  async function send(method, params) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, "message", {
      signal: AbortSignal.timeout(PATIENCE_MS),
    })) {
      const answer = JSON.parse(data);
      if (answer.id !== id) continue;
      if (answer.error) throw new Error(`${method}: ${answer.error}: ${answer.message}`);
      return answer.result;
    }
  }
  async function evaluate(expression) {
    const answer = await send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: false,
    });
    if (answer.type === "exception") throw new Error(answer.exceptionDetails.text);
    return answer.result;
  }
  const perform = (type, actions) =>
    send("input.performActions", { context, actions: [{ id: type, type, actions }] });
  async function click(selector) {
    const element = await evaluate(`document.querySelector(${JSON.stringify(selector)})`);
    await perform("pointer", [
      { type: "pointerMove", x: 0, y: 0, origin: { type: "element", element } },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ]);
  }
  try {
    await until("Firefox", () =>
      once((socket = new WebSocket(`ws://127.0.0.1:${port}/session`)), "open"),
    );
    await send("session.new", { capabilities: {} });
    ({ context } = await send("browsingContext.create", { type: "tab" }));
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    evaluate: async (expression) => (await evaluate(expression)).value,
    click,
    async type(selector, text) {
      await click(selector);
      await perform(
        "key",
        [...text].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      );
    },
    close: stop,
  };
}

/** Through WebKitWebDriver, which starts WebKit's MiniBrowser. That needs a display. */
export async function startWebKit(folder) {
  const port = await freePort();
  const stop = launch(
    folder,
    "xvfb-run",
    "-a",
    "WebKitWebDriver",
    "--host=127.0.0.1",
    `--port=${port}`,
  );
  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const find = async (value) =>
    `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
  try {
    await until("WebKitWebDriver", () => send("/status"));
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    visit: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector) => send(`${await find(selector)}/click`, {}),
    type: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { PHONE, PlayPage, startBrowser, useServer } from "./browser.js";

const DOUBLE_THREE_AT_H8 = "g8 a1 f8 a3 h9 a5 h10 a7";
let server, browser;

before(async () => {
  server = await useServer();
  browser = await startBrowser();
});

after(async () => {
  server?.stop();
  await browser?.close();
});

/** A test on a fresh page, which must throw nothing and ask no other server for anything. */
function pageTest(name, play, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "request",
      (request) => request.url().startsWith(server.url) || faults.push(request.url()),
    );
    try {
      const you = new PlayPage(page);
      await page.goto(server.url);
      await you.sees(/Your turn/);
      await play(you, page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Plays a cell and waits for the reply or the end. */
async function exchange(you, name) {
  await you.cell(name).click();
  await you.sees(/Your turn|win|draw/);
}

pageTest("following the hints draws against the best level", async (you, page) => {
  await you.setLevel("Best");
  for (let turn = 0; turn < 5; turn++) {
    await you.button("Hint").click();
    const [, name] = await you.sees(/Hint: try (\w+)/);
    assert.deepEqual(await you.cellsWith("hint"), [name]);
    await exchange(you, name);
  }
  await you.sees(/A draw.*The board is full/);
  assert.equal(page.workers().length, 1);
});

pageTest("the level reaches the worker, and wins when it can", async (you, page) => {
  await you.setLevel("Keen");
  await you.resume("tictactoe", "a1 b2 c3 b3");
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      window.levelAsked = request.level;
      send.call(this, request);
    };
  });
  await exchange(you, "c1");
  await you.sees(/The computer wins.*It played b1/);
  assert.equal(await page.evaluate(() => window.levelAsked), 12);
});

pageTest("a win draws a red line, which undo takes away", async (you, page) => {
  await you.resume("gomoku", "h8 a1 i9 a3 j10 a5 k11 a7");
  await you.cell("l12").click();
  await you.sees(/You win.*from l12 to h8/);
  assert.deepEqual(await you.cellsWith("winning line"), ["l12", "k11", "j10", "i9", "h8"]);

  const line = page.locator(".winning-lines line");
  const colour = await line.evaluate((shape) => getComputedStyle(shape).stroke);
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  assert.ok(red > 200 && green < 80 && blue < 80, colour);
  const [drawn, corner] = [await line.boundingBox(), await you.cell("h12").boundingBox()];
  assert.ok(Math.hypot(drawn.x - corner.x, drawn.y - corner.y) < corner.width / 2);
  assert.equal(Math.round(drawn.width / corner.width), 5);

  await you.button("Undo").click();
  await you.sees(/Your turn/);
  assert.deepEqual([await line.count(), (await you.cellsWith("Black")).length], [0, 4]);
});

pageTest("the computer starts, and undo stops at its opening", async (you) => {
  await you.choose("Gomoku");
  await you.choose("Computer");
  const [, opening] = await you.sees(/The computer played (\w+)/);
  await exchange(you, opening === "a1" ? "a2" : "a1");
  assert.equal((await you.cellsWith("Black")).length, 2);
  await you.button("Undo").click();
  assert.deepEqual([await you.cellsWith("Black"), await you.cellsWith("White")], [[opening], []]);
  assert.ok(await you.button("Undo").isDisabled());
});

pageTest("an answer to an abandoned position is dropped", async (you, page) => {
  await you.choose("Gomoku");
  await you.setLevel("Best");
  for (const button of ["#undo", "#new-game"]) {
    await you.cell("h8").evaluate((cell, selector) => {
      cell.click();
      document.querySelector(selector).click();
    }, button);
  }
  await exchange(you, "c3");
  assert.deepEqual(await you.cellsWith("Black"), ["c3"]);
  assert.equal((await you.cellsWith("White")).length, 1);
  assert.equal(page.workers().length, 1);
});

pageTest("renju marks and refuses fouls, and lets you pass", async (you) => {
  await you.resume("renju", DOUBLE_THREE_AT_H8);
  assert.deepEqual(await you.cellsWith("forbidden: two open threes"), ["h8"]);
  await you.cell("h8").click({ force: true });
  await you.sees(/h8 is forbidden: it makes two open threes/);
  await you.cell("g8").click({ force: true });
  await you.sees(/g8 is taken/);
  await you.button("Pass").click();
  await you.sees(/The computer (played|passed)/);
  assert.equal((await you.cellsWith("Black")).length, 4);
});

pageTest("a game survives other settings and a reload", async (you, page) => {
  await exchange(you, "b2");
  await you.choose("Computer");
  await you.sees(/The computer starts the next game/);
  await you.choose("Renju");
  await page.reload();
  await you.sees(/Your turn/);
  await you.choose("Tic-tac-toe");
  assert.deepEqual(await you.cellsWith("X"), ["b2"]);
  await you.button("New game").click();
  await you.sees(/Your turn/);
  assert.deepEqual([(await you.cellsWith("X")).length, await you.cellsWith("O")], [1, []]);
});

pageTest("Undo brings back the game that New game cut short", async (you, page) => {
  await you.resume("gomoku", "h8 a1 i9 a3");
  await you.button("New game").dblclick();
  await page.reload();
  await you.sees(/You play Black/);
  await you.button("Undo").click();
  await you.sees(/Your last game is back/);
  assert.deepEqual(await you.cellsWith("White"), ["a3", "a1"]);
});

pageTest("Undo brings back the latest game, also where storage is blocked", async (you, page) => {
  await page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await page.reload();
  await exchange(you, "b2");
  await you.button("New game").click();
  while (!(await you.sees(/Your turn|win|draw/))[0].match(/win|draw/)) {
    await exchange(you, (await you.cellsWith("empty"))[0]);
  }
  const finished = await you.cellsWith("X");
  await you.choose("Computer");
  await you.sees(/Your turn/);
  await you.button("Undo").click();
  await you.sees(/Your last game is back/);
  assert.deepEqual(await you.cellsWith("X"), finished);
});

/** A second tab on gomoku, which may be one that the browser has frozen and tells nothing. */
async function secondTab(you, { isFrozen }) {
  await you.resume("gomoku", "h8 a1");
  const other = new PlayPage(await you.page.context().newPage());
  await other.page.goto(server.url);
  await other.choose("Gomoku");
  if (isFrozen) {
    await other.page.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await other.page.reload();
  }
  await other.sees(/played a1/);
  return other;
}

pageTest("a second tab follows the game, and the computer replies once", async (you) => {
  const other = await secondTab(you, { isFrozen: false });
  await exchange(you, "o15");
  const white = await you.cellsWith("White");
  for (const name of white) await other.page.getByLabel(`${name}, White`).waitFor();
  await other.sees(/Your turn.*another tab/);
  assert.deepEqual([white.length, await other.cellsWith("White")], [2, white]);

  await you.cell("o1").click();
  await other.page.getByLabel("o1, Black").waitFor();
  await you.page.close();
  await other.sees(/Your turn/);
  assert.equal((await other.cellsWith("White")).length, 3);
});

for (const [name, act] of Object.entries({
  "a reload": (other) => other.page.reload(),
  "a move": (other) => other.cell("o1").click(),
  Undo: (other) => other.button("Undo").click(),
  "New game": (other) => other.button("New game").click(),
})) {
  pageTest(`${name} in a tab that is behind leaves the newer game`, async (you, page) => {
    const other = await secondTab(you, { isFrozen: true });
    await exchange(you, "o15");
    const newer = await page.evaluate(() => localStorage["libttt.gomoku"]);
    await other.page.waitForFunction((text) => localStorage["libttt.gomoku"] === text, newer);
    await act(other);
    await other.page.getByLabel("o15, Black").waitFor();
    await page.reload();
    await you.sees(/Your turn/);
    for (const tab of [you, other]) assert.deepEqual(await tab.cellsWith("Black"), ["o15", "h8"]);
  });
}

pageTest("the computer's first stone outlasts a reload, and the tab", async (you, page) => {
  await you.choose("Computer");
  await you.resume("gomoku", "c3", "computer");
  assert.deepEqual(await you.cellsWith("Black"), ["c3"]);
  const later = new PlayPage(await page.context().newPage());
  await page.close();
  await later.page.goto(server.url);
  await later.sees(/Your turn/);
  assert.deepEqual(await later.cellsWith("Black"), ["c3"]);
});

for (const file of ["start.js", "tic-tac-toe.js"]) {
  pageTest(`a game that is chosen while ${file} loads stays chosen`, async (you, page) => {
    const held = new Promise((resolve) => page.route(`**/${file}`, resolve, { times: 1 }));
    await page.reload({ waitUntil: "commit" });
    await you.sees(/Loading/);
    await you.choose("Renju");
    await (await held).continue();
    await you.cell("o15").waitFor();
    await page.reload();
    await you.cell("o15").waitFor();
  });
}

pageTest("it plays on when the network goes before the first move", async (you, page) => {
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  await you.cell("b2").click();
  await you.sees(/The computer played/);
});

pageTest("a late hint leaves a cursor that was moved", async (you, page) => {
  await you.resume("gomoku", "c3 d4");
  await you.cell("o1").focus();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("h");
  await page.keyboard.press("ArrowUp");
  await page.clock.resume();
  await you.sees(/Hint: try/);
  await page.keyboard.press("Enter");
  assert.deepEqual(await you.cellsWith("Black"), ["c3", "o2"]);
});

pageTest("White sees what is forbidden to Black, and may play there", async (you) => {
  await you.resume("renju", "g8 a1 f8 a3 h9 a5 h10", "computer");
  assert.deepEqual(await you.cellsWith("forbidden to Black: two open threes"), ["h8"]);
  await you.cell("h8").click();
  assert.ok((await you.cellsWith("White")).includes("h8"));
});

pageTest("a hint shows on a point that is forbidden to Black", async (you, page) => {
  await you.resume("renju", "g8 i9 f8 j10 h9 k11 h10 l12 m13", "computer");
  await you.button("Hint").click();
  await you.sees(/Hint: try h8/);
  assert.equal(await page.locator(".hinted :is(.hint, .forbidden)").count(), 2);
});

pageTest(
  "on small screens all is in view, and a stylus aims",
  async (you, page) => {
    const devtools = await page.context().newCDPSession(page);
    await you.choose("Renju");
    for (const [width, height, standard] of [
      [568, 320, 16],
      [375, 667, 24],
    ]) {
      await page.setViewportSize({ width, height });
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      await page.reload();
      await you.sees(/Your turn/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const part of ["#variant", "#report", "#board", "#actions"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(
          box.x + box.width <= width && box.y + box.height <= height,
          `${part} at ${width}`,
        );
      }
    }
    const { x, y } = await you.cell("h8").boundingBox();
    for (const type of ["mousePressed", "mouseReleased"]) {
      const pen = { pointerType: "pen", button: "left", clickCount: 1 };
      await devtools.send("Input.dispatchMouseEvent", { type, x: x + 9, y: y + 9, ...pen });
    }
    await you.sees(/Tap h8 again/);
  },
  { hasTouch: true },
);

pageTest("a damaged saved game gives way to a new one", async (you) => {
  await you.resume("tictactoe", "b2 b2 <b>");
  assert.equal((await you.cellsWith("empty")).length, 9);
});

pageTest("the keyboard alone plays, and the board is one tab stop", async (you, page) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Tab ArrowRight Tab");
  for (const [keys, name] of [
    ["ArrowUp ArrowRight", "i9"],
    ["Home ArrowLeft", "a9"],
    ["PageDown", "a1"],
    ["Control+End", "o1"],
    ["Tab Shift+Tab", "o1"],
  ]) {
    await press(keys);
    await you.hasFocusOn(name);
  }
  await press("Enter");
  await you.sees(/The computer played/);
  await you.hasFocusOn("o1");
  await press("u h");
  const [, hint] = await you.sees(/Hint: try (\w+)/);
  await press("Space");
  assert.deepEqual(await you.cellsWith("Black"), [hint]);
  await press("Tab");
  assert.equal(await page.locator(":focus").innerText(), "Hint");
});

pageTest(
  "on a phone it fits, and small cells take two taps",
  async (you, page) => {
    await you.cell("b2").tap();
    assert.deepEqual(await you.cellsWith("X"), ["b2"]);
    await you.choose("Renju");
    await you.cell("g7").tap();
    await you.cell("h8").tap();
    await you.sees(/Tap h8 again/);
    assert.deepEqual(await you.cellsWith("Black"), []);
    await you.cell("h8").tap();
    assert.deepEqual(await you.cellsWith("Black"), ["h8"]);

    for (const [width, height] of [
      [320, 568],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.ok((await page.locator("#board").boundingBox()).height < height);
    }
  },
  PHONE,
);

for (const [colorScheme, variant, moves] of [
  ["light", "renju", DOUBLE_THREE_AT_H8],
  ["dark", "tictactoe", "a1 b1 a2 b2 a3"],
  ["light", "four", "d1 d2 e1 e2"],
]) {
  pageTest(
    `axe finds no fault in ${colorScheme} ${variant}`,
    async (you, page) => {
      await you.resume(variant, moves);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    },
    { colorScheme },
  );
}

pageTest("it says when the engine or the module cannot be loaded", async (you, page) => {
  await page.context().route("**/worker.js", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await you.cell("b2").click();
  await you.sees(/The engine failed/);
  await page.context().route("**/tic-tac-toe.js", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await you.sees(/could not start.*Failed to fetch/);
});

pageTest("swap2: you lay out three stones, and the computer decides", async (you, page) => {
  await you.choose("Gomoku");
  await page.getByLabel("Opening rule").selectOption("swap2");
  await you.sees(/You, as Black, must place a black stone \(move 1\) anywhere/);
  for (const name of ["h8", "a1", "h9"]) await you.cell(name).click();
  await you.sees(
    /The computer (swapped to Black|kept White)|The computer played|extend|keep Black/,
  );
  await you.button("Undo").click();
  await you.sees(/taken back/);
  assert.deepEqual([await you.cellsWith("Black"), await you.cellsWith("White")], [["h8"], ["a1"]]);
});

pageTest("Taraguchi-10: the squares, ten offers and a reload in their midst", async (you, page) => {
  await you.resume("renju", "h8 keep h9 keep", "you:taraguchi10");
  assert.equal((await you.cellsWith("allowed")).length, 23);
  await you.cell("a1").click({ force: true });
  await you.sees(/Not a1.*must place a black stone \(move 3\) in the central 5x5 square/);

  await you.resume("renju", "h8 keep h9 keep h10 keep h11", "you:taraguchi10");
  await you.sees(/keep Black, swap to White, or offer 10/);
  await you.button("Offer ten").click();
  await you.cell("g9").click();
  await you.cell("i9").click({ force: true });
  await you.sees(/i9 is, or mirrors, an offer/);
  await page.reload();
  await you.sees(/offer a fifth move \(2 of 10\)/);
  assert.deepEqual(await you.cellsWith("on offer"), ["g9"]);
  for (let row = 1; row <= 9; row++) await you.cell(`a${row}`).click();
  const [, picked] = await you.sees(/Your turn.*The computer picked (\w+) and played/);
  assert.deepEqual((await you.cellsWith("Black")).sort(), ["h10", "h8", picked].sort());
  assert.deepEqual(await you.cellsWith("on offer"), []);
});

pageTest(
  "four in a row: discs drop by mouse and keys, and a full column says so",
  async (you, page) => {
    await you.resume("four", "a1 a2 a3 a4 a5 a6 d1 d2 e1 e2");
    await you.cell("a2").click({ force: true });
    await you.sees(/That column is full/);
    await you.button("Hint").click();
    await you.sees(/Hint: try column [36]/);
    await exchange(you, "f6");
    assert.ok((await you.cellsWith("Red")).includes("f1"));
    await page.getByRole("heading").click();
    await page.keyboard.press((await you.cellsWith("Yellow")).includes("c1") ? "7" : "3");
    await you.sees(/You win.*You played column [37].*runs from column [34] to column [67]/);
    assert.match(await you.cell("d1").getAttribute("aria-label"), /^column 4 row 1, Red/);
  },
);

pageTest(
  "four in a row fits a phone, and a tap drops a disc",
  async (you, page) => {
    await you.choose("Four in a row");
    await you.sees(/You play Red/);
    await you.cell("d5").tap();
    await you.sees(/The computer played column/);
    assert.deepEqual(await you.cellsWith("Red"), ["d1"]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  PHONE,
);

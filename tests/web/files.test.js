// Files on the study page: charsets, libraries, and what is asked before a save or an opening.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GameRecord } from "../../examples/ffi/javascript/ttt/index.js";
import { useStudy } from "./study-page.js";

const pageTest = useStudy();
const DATA = process.env.TTT_TEST_DATA;

/** Each text, and its bytes as Python's codecs give them. */
const TEXTS = {
  "windows-1251": ["Чёрные начинают", "d7b8f0edfbe520ede0f7e8ede0fef2"],
  Shift_JIS: ["黒の表ソ必勝", "8d9582cc955c835c954b8f9f"],
  GB18030: ["黑棋先行必胜", "badac6e5cfc8d0d0b1d8caa4"],
  Big5: ["許功蓋黑棋", "b35ca55cbb5cb6c2b4d1"],
  "EUC-KR": ["흑이 이긴다", "c8e6c0cc20c0ccb1e4b4d9"],
  "windows-874": ["ดำชนะ", "b4d3aab9d0"],
  "windows-1250": ["Černý útočí", "c865726efd20fa746fe8ed"],
};

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const textIn = (charset) => Buffer.from(TEXTS[charset][1], "hex");
const sgfWith = (text, root = "") => bytesOf(`(;GM[4]${root}SZ[15];B[hh]C[`, text, "];W[ii])");
/** Version 3.4, with h8 and its comment of several lines. */
const libraryWith = (text) =>
  bytesOf(
    [0xff],
    "RenLib",
    [0xff, 3, 4],
    Array(10).fill(0xff),
    [0, 0, 0x78, 0x48, 8],
    text,
    text.length % 2 ? [0, 0] : [0],
  );

pageTest(
  "an unstated charset is chosen before text is added, and no letter is lost",
  async (you, page) => {
    for (const [charset, [text]] of Object.entries(TEXTS)) {
      await you.open(`${charset}.sgf`, sgfWith(textIn(charset)));
      await you.press("End");
      await page.getByLabel("Comment").fill("é 李");
      await you.chooseCharset(text);
      assert.match(await you.saveText(), new RegExp(`CA\\[UTF-8\\].*C\\[${text}\\].*C\\[é 李\\]`));
    }
  },
);

pageTest(
  "text that was shown wrongly is not written back, and a choice can be put right",
  async (you, page) => {
    const [russian] = TEXTS["windows-1251"];
    const comment = page.getByLabel("Comment");
    await you.open("game.sgf", sgfWith(textIn("windows-1251")));
    await you.press("ArrowRight e End ! Space Enter Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.ok(await you.button("Undo").isDisabled());
    await comment.press("!");
    await you.chooseCharset("Greek");
    await you.play("i7");
    await comment.fill("Ответ");
    await you.kept();
    await page.reload();
    await you.button("Charset").click();
    await you.chooseCharset(russian);
    assert.match(await you.saveText(), new RegExp(`C\\[${russian}\\].*C\\[Ответ\\]`));
  },
);

pageTest(
  "Save and Review ask for the charset, and a link keeps the bytes",
  async (you, _page, visit) => {
    const [thai] = TEXTS["windows-874"];
    await you.open("game.sgf", sgfWith(textIn("windows-874")));
    const { bytes } = await you.download(async () => {
      await you.button("Save").click();
      await you.button("Save with the text's bytes unchanged").click();
    });
    assert.ok(bytes.includes(textIn("windows-874")) && !bytes.includes("CA["));

    const friend = await visit(await you.link());
    await friend.button("Review").click();
    await friend.chooseCharset(thai);
    await friend.sees(/Reviewed 2 moves/);
    assert.ok((await friend.saveText()).includes(thai));
  },
);

pageTest("a stated charset is used unasked, unless it is wrong or unknown", async (you, page) => {
  const [japanese] = TEXTS.Shift_JIS;
  for (const [stated, isAsked] of [
    ["CP932", false],
    ["x-unheard-of", true],
    ["EUC-JP", true],
  ]) {
    await you.open(`${stated}.sgf`, sgfWith(textIn("Shift_JIS"), `CA[${stated}]`));
    await you.press("End");
    await page.getByLabel("Comment").fill("é");
    if (isAsked) await you.chooseCharset(japanese);
    assert.match(await you.saveText(), new RegExp(`CA\\[UTF-8\\].*${japanese}.*é`), stated);
  }
  await you.open("wrong.sgf", sgfWith(textIn("GB18030"), "CA[windows-1251]"));
  await you.button("Charset").click();
  await you.chooseCharset(TEXTS.GB18030[0]);
  assert.ok((await you.saveText()).includes(TEXTS.GB18030[0]));
});

pageTest("in a collection, the choice leaves the trees that state their charset", async (you) => {
  const [[korean], [russian]] = [TEXTS["EUC-KR"], TEXTS["windows-1251"]];
  await you.open(
    "two.sgf",
    bytesOf(sgfWith(textIn("EUC-KR"), "CA[EUC-KR]"), sgfWith(textIn("windows-1251"))),
  );
  await you.button("Charset").click();
  await you.chooseCharset(russian);
  assert.match(await you.saveText(), new RegExp(`${korean}.*${russian}`, "u"));
});

pageTest(
  "a library is renju and stays a .lib, until that would lose something",
  async (you, page) => {
    const [russian] = TEXTS["windows-1251"];
    await you.open("book.lib", libraryWith(textIn("windows-1251")));
    await page.getByText("5 in a row, renju").waitFor();
    await you.button("Charset").click();
    await you.chooseCharset(russian);
    await you.play("h8 h9");
    const { name, bytes } = await you.download(() => you.press("Control+S"));
    assert.equal(name, "book.lib");
    assert.ok(bytes.includes(textIn("windows-1251")));
    assert.equal(GameRecord.parse(bytes).toText("moves").trim(), "h8 h9");
    await page.getByRole("heading", { name: /^book.lib$/ }).waitFor();

    await page.getByLabel("Comment").fill("Ответ");
    const whole = await you.download(async () => {
      await you.press("Control+S");
      await page.getByText("RenLib shows its letters").waitFor();
      await you.button("Save all of it as SGF").click();
    });
    assert.equal(whole.name, "book.sgf");
    assert.match(String(whole.bytes), new RegExp(`${russian}.*Ответ`, "s"));
    await you.open("book.sgf", whole.bytes);
    await page.getByText("5 in a row, renju").waitFor();
  },
);

pageTest("a library's edits outlast a reload, byte for byte", async (you, page) => {
  // Big5 has backslashes within its letters, which SGF's escapes could add to or take away.
  const [chinese] = TEXTS.Big5;
  const reload = async () => {
    await you.kept();
    await page.reload();
    await you.cell("a1").waitFor();
  };
  await you.open("book.lib", libraryWith(textIn("Big5")));
  await you.play("h8 h9");
  await reload();
  await you.button("Charset").click();
  await you.chooseCharset(chinese);
  await you.play("j10");
  await reload();
  const { name, bytes } = await you.download(() => you.press("Control+S"));
  assert.equal(name, "book.lib");
  const record = GameRecord.parse(bytes, { charset: "Big5" });
  assert.equal(record.toText("moves").trim(), "h8 h9 j10");
  await you.press("ArrowLeft ArrowLeft");
  assert.equal(await page.getByLabel("Comment").inputValue(), chinese);
  assert.ok(bytes.includes(textIn("Big5")));
});

pageTest("the board is saved as a picture, with its labels as text", async (you) => {
  await you.open("game.sgf", "(;GM[4]SZ[15];B[hh]LB[aa:<b>])");
  await you.press("End");
  const picture = (format) =>
    you.download(async () => {
      await you.button("Share").click();
      await you.button(`Picture, ${format}`).click();
    });
  const [svg, png] = [await picture("SVG"), await picture("PNG")];
  assert.deepEqual([svg.name, png.name], ["game.svg", "game.png"]);
  assert.match(String(svg.bytes), /^<svg.*&lt;b&gt;/s);
  assert.deepEqual([String(png.bytes.subarray(1, 4)), png.bytes.readUInt32BE(16)], ["PNG", 1200]);
});

pageTest("an export says what it would leave out, and is no save", async (you, page) => {
  const exportLibrary = async () => {
    await you.button("Share").click();
    await you.button("Export for RenLib").click();
  };
  await you.open("game.sgf", "(;SZ[15]RU[renju]PB[Ann];B[hh])");
  await you.play("h8 h9");
  await exportLibrary();
  await page
    .getByRole("dialog")
    .getByText(/Left out/)
    .waitFor();
  assert.equal(
    (await you.download(() => you.button("Save as .lib anyway").click())).name,
    "game.lib",
  );
  await page.getByText("game.sgf (not saved)").waitFor();

  await you.open("large.sgf", "(;SZ[19];B[hh])");
  await exportLibrary();
  await you.button("Save all of it as SGF").waitFor();
  assert.equal(await you.button("Save as .lib anyway").count(), 0);
});

pageTest(
  "columns read as people write them, from 0 on request, and never too high",
  async (you, page) => {
    await you.paste("1. 2 2 2. 6 7");
    await you.sees(/played column 7/);
    assert.equal(await you.line(), "2 2 6 7");

    await you.paste("1 1 0 6");
    await you.button("Close").click();
    await you.sees(/has a column 0.*Columns count from 0/);
    await you.paste("1 1 0 6");
    await you.button("Count from 0").click();
    await you.kept();
    await page.reload();
    await you.sees(/played column 7/);
    assert.equal(await you.line(), "2 2 1 7");

    await you.button("Open").click();
    await page.getByLabel("Columns count from 0").check();
    await page.getByLabel("Or paste").fill("111111");
    await you.button("Open the text").click();
    await you.sees(/Move 6: Yellow played column 2/);
    await you.play("b3");
    await you.sees(/That column is full/);
    await you.paste("2222222");
    await you.sees(/could not be opened.*column 2 is full/);
  },
);

pageTest("a wrong GM opens on request, and another kind of file is named", async (you) => {
  await you.chooseFile("odd.sgf", "(;GM[3]SZ[15];B[hh])");
  await you.button("Open it anyway").click();
  await you.page.getByLabel("h8, empty, next move").waitFor();
  await you.open("game.json", '{"moves": {"first": "h8"}}');
  await you.sees(/could not be opened.*JSON/);
});

pageTest(
  "other programs' files open, step to their end and are saved whole",
  async (you) => {
    const files = ["sgf", "lib", "moves", "psq/caro"].flatMap((folder) =>
      readdirSync(join(DATA, "records", folder))
        .filter((name) => !name.endsWith(".tsv"))
        .map((name) => [name, readFileSync(join(DATA, "records", folder, name))]),
    );
    assert.ok(files.length > 30);
    for (const [name, bytes] of files) {
      const record = GameRecord.parse(bytes);
      await you.open(name, bytes);
      await you.press("End");
      const stones = [...(await you.cellsWith("Black")), ...(await you.cellsWith("White"))];
      const asks =
        !name.endsWith(".lib") && (await you.page.getByText("charset is not known").count());
      const { bytes: saved } = await you.download(async () => {
        await you.button("Save").click();
        if (asks) await you.button("Save with the text's bytes unchanged").click();
      });
      const marks = GameRecord.parse(saved).replayTo(GameRecord.parse(saved).leaf(0)).marks;
      assert.equal(stones.length, marks.filter(Boolean).length, name);
      assert.ok(saved.equals(record.toBytes(record.format === "renlib" ? "renlib" : "sgf")), name);
    }
  },
  { skip: !DATA && "TTT_TEST_DATA is not set" },
);

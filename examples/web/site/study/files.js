/** The ways into and out of the desk: files, the clipboard, links and the shelf. */

/** @import { Game } from "../ttt/index.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Card } from "./shelf.js" */

import { GameRecord, TttError } from "../ttt/index.js";
import { studyFrom } from "./link.js";
import { Study } from "./tree/study.js";
import { sentence } from "./wording.js";

/** The library's limit, checked here too, so that a huge file is refused unread. */
const MOST_BYTES = 64 << 20;

/** @param {Desk} desk It asks only where the work could not be had back. */
export function mayLeave({ study, storageFault }) {
  return study.isSaved || !storageFault || confirm(`Drop the unsaved work on ${study.name}?`);
}

/**
 * What cannot be opened leaves the desk and the shelf as they were.
 * @param {Desk} desk
 * @param {string} what
 * @param {() => Promise<Study>} read
 * @param {Card["puzzle"]} [puzzle]
 */
async function open(desk, what, read, puzzle) {
  const [result] = await Promise.allSettled([read()]);
  if (result.status === "rejected") {
    desk.tell(sentence(`${what} could not be opened: ${result.reason.message}`));
    return false;
  }
  if (!mayLeave(desk)) return false;
  const left = !desk.study.isSaved && desk.study.name;
  desk.open(result.value, puzzle);
  if (left && !desk.storageFault) desk.tell(`${desk.notice} Your work on ${left} is under Open.`);
  return true;
}

/**
 * @param {Desk} desk
 * @param {Game} game
 */
export function openGame(desk, game) {
  return open(desk, "The game", async () => Study.of("Study", game));
}

/**
 * @param {Desk} desk
 * @param {File} file
 */
export function openFile(desk, file) {
  return open(desk, `“${file.name}”`, async () => {
    if (file.size > MOST_BYTES) throw new Error("it is larger than 64 MiB");
    return new Study(file.name, new Uint8Array(await file.arrayBuffer()));
  });
}

/**
 * @param {Desk} desk
 * @param {string} text A record, or a link to this page.
 */
export function openText(desk, text) {
  const fragment = text.match(/\/study\/[^#\s]*(#(at|game|text)=\S*)/)?.[1];
  if (fragment) return openLink(desk, fragment);
  return open(desk, "The text", async () => {
    const study = new Study("Pasted game", new TextEncoder().encode(text));
    study.step(Infinity);
    return study;
  });
}

/**
 * @param {Desk} desk
 * @param {string} fragment
 */
export function openLink(desk, fragment) {
  return open(desk, "The link", () => studyFrom(fragment));
}

/**
 * @param {Desk} desk
 * @param {Card} card
 */
export function openCard(desk, card) {
  return open(desk, `“${card.name}”`, () => desk.shelf.take(card), card.puzzle);
}

/**
 * Hands the whole record to the browser as a download. Only SGF counts as a save.
 * @param {Study} study
 * @param {"sgf" | "renlib"} format
 */
export function download(study, format) {
  const href = URL.createObjectURL(new Blob([study.record.toBytes(format)]));
  const remark = study.record.message;
  const name = study.name.replace(/(\.\w+)?$/, format === "sgf" ? ".sgf" : ".lib");
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (format === "sgf") study.saved = study.done;
  return `Saved as ${name}. ${sentence(remark)}`;
}

/**
 * The moves, or the position's text where a list of moves cannot tell it.
 * @param {Game} game
 */
export function positionText(game) {
  const record = new GameRecord([game]);
  try {
    return record.toText(game.rules.includes("gravity") ? "columns" : "moves").trim();
  } catch (error) {
    if (error instanceof TttError) return record.toText("position").trim();
    throw error;
  }
}

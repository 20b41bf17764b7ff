/** Opens studies from files, text, links and storage, and saves them. */

/** @import { Game } from "../ttt/index.js" */
/** @import { App } from "./app.js" */
/** @import { StoredStudy } from "./storage.js" */

import { hasGravity } from "../rack.js";
import { GameRecord, TttError } from "../ttt/index.js";
import { studyFromLink } from "./link.js";
import { Study } from "./tree/study.js";
import { sentence, settingsText } from "./messages.js";

/** The page's own limit. A study holds its file three times: as read, as a tree and in storage. */
const MAX_BYTES = 64 << 20;

/**
 * Asks before work is left that is neither saved nor in storage.
 * @param {App} app
 */
export function confirmLeaving({ study, hasUnsavedWork, storageError }) {
  return !hasUnsavedWork || !storageError || confirm(`Drop the unsaved work on ${study.name}?`);
}

/**
 * If `read` throws, that is reported and nothing changes.
 * @param {App} app
 * @param {string} what
 * @param {() => Promise<Study>} read
 * @param {StoredStudy} [stored]
 */
async function open(app, what, read, stored) {
  const [result] = await Promise.allSettled([read()]);
  if (result.status === "rejected") {
    app.showNotice(sentence(`${what} could not be opened: ${result.reason.message}`));
    return false;
  }
  if (!confirmLeaving(app)) return false;
  const left = app.hasUnsavedWork && app.study.name;
  app.open(result.value, stored);
  if (left && !app.storageError)
    app.showNotice(`${app.notice} Your work on ${left} is under Open.`);
  return true;
}

/**
 * @param {App} app
 * @param {Game} game
 */
export function openGame(app, game) {
  return open(app, "The game", async () => Study.of("Study", game));
}

/**
 * @param {App} app
 * @param {File} file
 */
export function openFile(app, file) {
  return open(app, `“${file.name}”`, async () => {
    if (file.size > MAX_BYTES) throw new Error("this page opens files of up to 64 MiB");
    return new Study(file.name, new Uint8Array(await file.arrayBuffer()));
  });
}

/**
 * @param {App} app
 * @param {string} text A record, or a link to this page.
 */
export function openText(app, text) {
  const fragment = text.match(/\/study\/[^#\s]*(#(at|game|text)=\S*)/)?.[1];
  if (fragment) return openLink(app, fragment);
  return open(app, "The text", async () => {
    const study = new Study("Pasted game", new TextEncoder().encode(text));
    study.step(Infinity);
    return study;
  });
}

/**
 * @param {App} app
 * @param {string} fragment
 */
export function openLink(app, fragment) {
  return open(app, "The link", () => studyFromLink(fragment));
}

/**
 * @param {App} app
 * @param {StoredStudy} stored
 */
export function openStored(app, stored) {
  return open(app, `“${stored.name}”`, () => app.storage.read(stored), stored);
}

/** @param {App} app */
export function save(app) {
  app.notice = download(app.study, "sgf");
  app.store();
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
 * A game's moves as other programs read them, or null if a list of moves cannot tell it.
 * @param {Game} game
 */
export function moveListText(game) {
  try {
    return new GameRecord([game]).toText(hasGravity(game) ? "columns" : "moves").trim();
  } catch (error) {
    if (error instanceof TttError) return null;
    throw error;
  }
}

/**
 * The simplest text that opens as the same game, with its size and rules.
 * @param {Game} game
 */
export function positionText(game) {
  const moves = moveListText(game);
  if (moves) {
    const pasted = new Study("", new TextEncoder().encode(moves));
    pasted.record.dispose();
    if (settingsText(pasted.game) === settingsText(game)) return moves;
  }
  return new GameRecord([game])
    .toText(game.history.length > 0 ? "sgf" : "position")
    .trim()
    .replaceAll("\n", "");
}

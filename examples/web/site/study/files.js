/** Opens studies from files, text, links and storage, and gives a position as text to copy. */

/** @import { ErrorCode, Game } from "../ttt/index.js" */
/** @import { App } from "./app.js" */
/** @import { StoredStudy } from "./storage.js" */
/** @import { ReadOptions } from "./tree/read.js" */

import { hasGravity } from "../rack.js";
import { GameRecord, TttError } from "../ttt/index.js";
import { puzzlesFromFile } from "./coach/puzzle.js";
import { studyFromLink } from "./link.js";
import { Study } from "./tree/study.js";
import { sentence, settingsText } from "./messages.js";
import { ask } from "./view/modal.js";

/** The page's own limit. A study holds its file three times: as read, as a tree and in storage. */
const MAX_BYTES = 64 << 20;

/** @type {Partial<Record<ErrorCode, { options: ReadOptions, title: string, text: string, answer: string }>>} */
const REMEDIES = {
  FROM_ZERO: {
    options: { fromZero: true },
    title: "Do the columns count from 0?",
    text: "This list has a column 0. Most programs count from 1, but OpenSpiel and Kaggle from 0.",
    answer: "Count from 0",
  },
  UNSUPPORTED: {
    options: { anyGm: true },
    title: "Is this a game of k in a row?",
    text: "The file says that it holds another game, but some programs write that wrongly.",
    answer: "Open it anyway",
  },
};

/**
 * Asks before work is left that is neither saved nor in storage.
 * @param {App} app
 */
export function confirmLeaving({ study, hasUnsavedWork, storageError }) {
  return !hasUnsavedWork || !storageError || confirm(`Drop the unsaved work on ${study.name}?`);
}

/**
 * Reads a study. If the file is refused but would open under an option, the user is offered that.
 * @param {(options: ReadOptions) => Promise<Study>} read
 * @param {ReadOptions} options
 */
async function readOrAsk(read, options) {
  try {
    return await read(options);
  } catch (error) {
    const remedy = error instanceof TttError && REMEDIES[error.code];
    const study = remedy && (await read({ ...options, ...remedy.options }).catch(() => null));
    if (study && (await ask(remedy.title, remedy.text, { yes: remedy.answer }))) return study;
    throw error;
  }
}

/** @param {GameRecord} record Showing such a file would give its answers away. */
function isPuzzleFile(record) {
  const roots = new Set(record.puzzles().map((node) => record.root(node)));
  return roots.size > 0 && roots.size === record.children(null).length;
}

/**
 * If `read` throws, that is reported and nothing changes.
 * @param {App} app
 * @param {string} what
 * @param {(options: ReadOptions) => Promise<Study>} read
 * @param {{ options?: ReadOptions, mode?: Parameters<App["open"]>[1] }} [how] `mode` is a stored study's.
 */
async function open(app, what, read, { options = {}, mode } = {}) {
  const [result] = await Promise.allSettled([readOrAsk(read, options)]);
  if (result.status === "rejected") {
    const { code, message } = result.reason;
    const cause =
      code === "FROM_ZERO" ? "it has a column 0. Under Open, tick “Columns count from 0”" : message;
    app.showNotice(sentence(`${what} could not be opened: ${cause}`));
    return false;
  }
  if (!confirmLeaving(app)) return false;
  const left = app.hasUnsavedWork && app.study.name;
  app.open(result.value, mode);
  if (!mode && isPuzzleFile(result.value.record)) app.edit(() => puzzlesFromFile(app));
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
 * @param {ReadOptions} [given]
 */
export function openFile(app, file, given) {
  return open(
    app,
    `“${file.name}”`,
    async (options) => {
      if (file.size > MAX_BYTES) throw new Error("this page opens files of up to 64 MiB");
      return new Study(file.name, new Uint8Array(await file.arrayBuffer()), { options });
    },
    { options: given },
  );
}

/**
 * @param {App} app
 * @param {string} text A record, or a link to this page.
 * @param {ReadOptions} [given]
 */
export function openText(app, text, given) {
  const fragment = text.match(/\/study\/[^#\s]*(#(at|game|text|match)=\S*)/)?.[1];
  if (fragment) return openLink(app, fragment);
  return open(
    app,
    "The text",
    async (options) => {
      const study = new Study("Pasted game", new TextEncoder().encode(text), { options });
      study.step(Infinity);
      return study;
    },
    { options: given },
  );
}

/**
 * @param {App} app
 * @param {string} fragment
 */
export function openLink(app, fragment) {
  return open(app, "The link", (options) => studyFromLink(fragment, options));
}

/**
 * @param {App} app
 * @param {StoredStudy} stored
 */
export function openStored(app, stored) {
  const mode = {};
  const read = async () => {
    app.flush();
    const { study, puzzle, setup } = await app.storage.read(stored.id);
    Object.assign(mode, { puzzle, setup });
    return study;
  };
  return open(app, `“${stored.name}”`, read, { mode });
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
    pasted.dispose();
    if (settingsText(pasted.game) === settingsText(game)) return moves;
  }
  return new GameRecord([game])
    .toText(game.history.length > 0 ? "sgf" : "position")
    .trim()
    .replaceAll("\n", "");
}

/**
 * Opens the studies that release 1.1 stored. Their journals name nodes by path and cells by number,
 * so each file must give the same tree and board as it did then.
 */

/** @import { Change } from "./study.js" */
/** @import { ReadOptions } from "./read.js" */

import { GameRecord, TttError } from "../../ttt/index.js";
import { gameAt, nodeAt } from "./nodes.js";

/**
 * In a list of columns, 1.1 took each line for a game and each digit for a move.
 * @param {Uint8Array} file
 */
function linesOfColumns(file) {
  return new TextDecoder()
    .decode(file)
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .replace(/#.*/, "")
        .trim()
        .replace(/^(\d{2,}) [ -]*\d+$/, "$1"),
    )
    .map((line) => line.replace(/[\s,;."-]/g, ""))
    .filter((line) => /^[1-9]+$/.test(line));
}

/**
 * It also made the board as large as the moves needed.
 * @param {Uint8Array} file
 */
export function columnsAsIn11(file) {
  const lines = linesOfColumns(file);
  const size = { width: 7, height: 6, k: 4 };
  for (const line of lines) {
    for (const column of line) {
      size.width = Math.max(size.width, Number(column));
      size.height = Math.max(size.height, line.split(column).length - 1);
    }
  }
  const games = lines.map((line) => {
    const record = GameRecord.parse(line, "columns");
    record.settle(record.children(null)[0], size);
    return record.toText();
  });
  return GameRecord.parse(games.join(""));
}

/**
 * It also took Connect6 for five in a row. The library still does, if a tree states its k.
 * @param {Uint8Array} sgf
 */
export function withStatedK(sgf) {
  let depth = 0;
  const text = Array.from(sgf, (byte) => String.fromCharCode(byte))
    .join("")
    .replace(/\[(?:\\.|[^\]])*\]|\(\s*;|\)/gs, (token) => {
      if (token === ")") depth--;
      return token[0] === "(" && depth++ === 0 ? `${token}KR[k=5]` : token;
    });
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

/**
 * The options under which a file reads as it did.
 * @param {Uint8Array} file
 * @param {{ changes: Change[], place: number[] }} journal
 * @returns {ReadOptions}
 */
export function optionsAsIn11(file, { changes, place }) {
  const edits = changes.flatMap((change) => change.edits);
  const format = formatOf(
    file,
    new Set([place, ...edits.map(({ path }) => path)].map(([root]) => root)),
  );
  if ((format === "columns" || !format) && linesOfColumns(file).length > 0)
    return { columnsAsIn11: true };
  if (!format) return { statesK: true };
  // The moves that were added may be fouls under renju.
  return { freestyle: format === "renlib" && edits.some(({ op }) => op === "play") };
}

/**
 * Null if the file, or one of the trees that the study has used, is refused now.
 * @param {Uint8Array} file
 * @param {Set<number>} trees
 */
function formatOf(file, trees) {
  let record;
  try {
    record = GameRecord.parse(file);
    if (record.format === "sgf") for (const tree of trees) gameAt(record, nodeAt(record, [tree]));
    return record.format;
  } catch (error) {
    if (error instanceof TttError) return null;
    throw error;
  } finally {
    record?.dispose();
  }
}

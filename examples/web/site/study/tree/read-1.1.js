/** Reads files as release 1.1 did, for the studies that it stored. */

import { GameRecord } from "../../ttt/index.js";

/**
 * In a list of columns, 1.1 took each line for a game and each digit for a move.
 * @param {Uint8Array} file
 */
export function linesOfColumns(file) {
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

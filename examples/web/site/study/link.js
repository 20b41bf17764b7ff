/**
 * A game in the fragment of a link, which browsers send to no server. `game` is SGF in zlib's
 * format, whose checksum shows damage, as Base64url; `text` is any format as it is;
 * `match` is a match's text, and `level` that of the computer in it; `at` is a path.
 */

/** @import { ReadOptions } from "./tree/read.js" */

import { Engine, GameRecord, Match, TttError } from "../ttt/index.js";
import { nodeAt } from "./tree/nodes.js";
import { optionsAsIn11 } from "./tree/release-1.1.js";
import { Study } from "./tree/study.js";

/** Longer links are cut short by mail and chat programs. */
const MAX_LINK_LENGTH = 8000;
/** No more SGF than this is put in a link, or unpacked from one. */
const MAX_BYTES = 1 << 20;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} filter
 */
async function runFilter(bytes, filter) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MAX_BYTES) throw new RangeError("it holds over 1 MiB");
      output.enqueue(chunk);
    },
  });
  const reader = new Blob([bytes]).stream().pipeThrough(filter).pipeThrough(limit).getReader();
  const chunks = [];
  for (let part; !(part = await reader.read()).done;) chunks.push(part.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {(record: GameRecord) => void} fill
 * @param {number[]} path
 */
async function encodeLink(fill, path) {
  const record = new GameRecord();
  let sgf;
  try {
    fill(record);
    sgf = record.toBytes();
  } catch (error) {
    if (error instanceof TttError) return null;
    throw error;
  } finally {
    record.dispose();
  }
  if (sgf.length > MAX_BYTES / 2) return null;
  const packed = await runFilter(sgf, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const game = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The game comes last, so that a link that is cut short fails its checksum.
  const link = new URL(`#at=${encodePath(path)}&game=${game}`, location.href).href;
  return link.length <= MAX_LINK_LENGTH ? link : null;
}

/**
 * Writes its length, and then its ranks without final zeros.
 * @param {number[]} path
 */
function encodePath(path) {
  return [path.length, ...path].join(".").replace(/(\.0)+$/, "");
}

/** @param {string} text */
function decodePath(text) {
  if (!/^\d{1,5}(\.\d+)*$/.test(text)) throw new Error("its place in the game is unreadable");
  const [length, ...ranks] = text.split(".").map(Number);
  return Array.from({ length }, (_, depth) => ranks[depth] ?? 0);
}

/**
 * A link to the current place, with its whole tree if that fits, or else with its line.
 * @param {Study} study
 * @returns {Promise<{ link: string | null, isWhole: boolean }>}
 */
export async function createLink(study) {
  /** @param {GameRecord} record */
  const copyTree = (record) => void record.graft(null, study.record, study.line[0]);
  /** @param {GameRecord} record */
  const copyLine = (record) => void record.copyLine(study.record, study.leaf);
  const path = [0, ...study.place.slice(1)];
  const whole = await encodeLink(copyTree, path);
  return { link: whole ?? (await encodeLink(copyLine, path.fill(0))), isWhole: whole !== null };
}

/** @param {string} game */
async function unpack(game) {
  try {
    const text = atob(game.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return await runFilter(packed, new DecompressionStream("deflate"));
  } catch (cause) {
    throw cause instanceof RangeError ? cause : new Error("it is cut short or changed", { cause });
  }
}

/** @param {URLSearchParams} fields */
async function fileIn(fields) {
  const [game, text, match] = ["game", "text", "match"].map((name) => fields.get(name));
  if (game !== null) return unpack(game);
  if (text !== null) return new TextEncoder().encode(text);
  if (match === null) throw new Error("it holds no game");
  const record = new GameRecord();
  record.addMatch(Match.parse(match));
  return record.toBytes();
}

/**
 * Throws if the link is damaged.
 * @param {string} fragment With its "#".
 * @param {ReadOptions} options
 */
export async function studyFromLink(fragment, options) {
  const fields = new URLSearchParams(fragment.slice(1));
  const file = await fileIn(fields);
  // `game` was written by this page, perhaps by release 1.1.
  const old = fields.has("game") ? optionsAsIn11(file, { changes: [], place: [0] }) : {};
  const level = fields.get("level") ?? "20";
  if (!/^(1?\d|20)$/.test(level)) throw new Error("its level is no number from 0 to 20");
  const horizon = Engine.horizonFor(Number(level));
  const study = new Study("Game", file, { options: { ...old, ...options }, horizon });
  const at = fields.get("at");
  if (at === null) study.step(Infinity);
  else study.goTo(nodeAt(study.record, decodePath(at)));
  return study;
}

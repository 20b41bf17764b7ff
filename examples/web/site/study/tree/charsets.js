/** The charsets that the user can choose for a file, and what a choice does to an edited study. */

/** @import { ReadOptions } from "./read.js" */
/** @import { Study, StudyState } from "./study.js" */

import { previewText, read, treesToChooseFor } from "./read.js";

/** @type {Record<string, string>} Those that Windows used for each language, and a few others. */
const CHARSETS = {
  GB18030: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
  "EUC-JP": "Japanese, Unix",
  "windows-1251": "Cyrillic",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "KOI8-R": "Cyrillic, Unix",
  IBM866: "Cyrillic, DOS",
};

/**
 * The charsets in which a file's text is valid, with the assumed one first.
 * @param {Uint8Array} file
 * @param {ReadOptions} options
 * @returns {{ charset: string, language: string, preview: string }[]}
 */
export function charsetChoices(file, options) {
  const { record } = read(file, { ...options, charset: undefined });
  const trees = treesToChooseFor(record);
  const assumed = record.charset(trees[0]);
  const choices = Object.entries(CHARSETS).flatMap(([charset, language]) => {
    const preview = previewText(record, trees, charset);
    return preview === null ? [] : [{ charset, language, preview }];
  });
  record.dispose();
  return choices.sort((a, b) => Number(b.charset === assumed) - Number(a.charset === assumed));
}

const SGF_VALUE = /\[((?:\\.|[^\]\\])*)\]/gs;

/**
 * Each line of each value in a file, as SGF writes it in UTF-8.
 * @param {Uint8Array} file
 * @param {ReadOptions} options
 */
function linesOfText(file, options) {
  const { record } = read(file, options);
  const sgf = new TextDecoder().decode(record.toBytes());
  record.dispose();
  return [...sgf.matchAll(SGF_VALUE)].flatMap(([, value]) => value.split("\n"));
}

/**
 * Edits may have turned a file's text into UTF-8 by a wrong charset. This gives a function that
 * replaces those lines in SGF by what the right one makes of them, and leaves the user's own.
 * @param {Uint8Array} file
 * @param {ReadOptions} wrong
 * @param {ReadOptions} right
 * @returns {(sgf: Uint8Array) => Uint8Array}
 */
function corrector(file, wrong, right) {
  const [from, to] = [linesOfText(file, wrong), linesOfText(file, right)];
  if (from.length !== to.length) {
    throw new Error("in that charset the file has other moves or texts, so open it anew");
  }
  const lines = new Map(from.map((line, index) => [line, to[index]]));
  /** @type {(match: string, value: string) => string} */
  const correct = (_, value) => `[${value.replace(/[^\n]+/g, (line) => lines.get(line) ?? line)}]`;
  return (sgf) => {
    const text = new TextDecoder().decode(sgf);
    const isUtf8 = new TextEncoder().encode(text).every((byte, at) => byte === sgf[at]);
    return isUtf8 ? new TextEncoder().encode(text.replace(SGF_VALUE, correct)) : sgf;
  };
}

/**
 * What a study would be, with all its edits, had its file been opened in a charset.
 * @param {Study} study
 * @param {string} charset
 * @returns {StudyState}
 */
export function stateInCharset(study, charset) {
  const { file, place, horizon } = study;
  const options = { ...study.options, charset, isCharsetGuessed: false };
  const history = study.history();
  if (history.steps.length > 0 && (study.options.charset || !study.needsCharset)) {
    const correct = corrector(file, study.options, options);
    for (const step of history.steps) step.sgf &&= correct(step.sgf);
  }
  return { options, history, place, horizon };
}

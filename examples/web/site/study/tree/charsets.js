/** The charsets that the user can choose for a file, each with a preview. */

/** @import { ReadOptions } from "./read.js" */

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

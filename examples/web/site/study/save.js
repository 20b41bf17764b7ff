/** Saves a study as a download, and asks first where that would lose or garble something. */

/** @import { App } from "./app.js" */
/** @import { Study } from "./tree/study.js" */

import { GameRecord, TttError } from "../ttt/index.js";
import { sentence } from "./messages.js";
import { chooseCharset } from "./view/charset-dialog.js";
import { ask } from "./view/modal.js";

/**
 * Names the file after the study.
 * @param {Study} study
 * @param {Blob} content
 * @param {string} extension
 * @returns {string} A notice.
 */
export function offerDownload(study, content, extension) {
  const href = URL.createObjectURL(content);
  const name = study.name.replace(/(\.\w+)?$/, extension);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

/**
 * @param {App} app
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} extension
 * @param {boolean} isWhole Only then does the study count as saved.
 */
function download(app, bytes, extension, isWhole) {
  const { study } = app;
  app.notice = offerDownload(study, new Blob([bytes]), extension);
  if (isWhole) study.saved = study.done;
  app.store();
}

/** @param {Study} study SGF turns text into UTF-8, which in a library would be an edit. */
function writeSgf({ record, format }) {
  if (format !== "renlib") return record.toBytes();
  const copy = new GameRecord();
  try {
    for (const root of record.children(null)) copy.graft(null, record, root);
    return copy.toBytes();
  } finally {
    copy.dispose();
  }
}

/** @param {App} app */
async function saveSgf(app) {
  const { study } = app;
  // With no charset chosen or guessed, the text is still the file's own bytes.
  const skip = study.options.charset ? undefined : "Save with the text's bytes unchanged";
  if (study.needsCharset && !(await chooseCharset(app, skip))) return;
  download(app, writeSgf(study), ".sgf", true);
}

/**
 * Whether a library has text past ASCII, and that in UTF-8.
 * @param {Uint8Array} library
 */
function hasUtf8Text(library) {
  const record = GameRecord.parse(library);
  const isUtf8 = record.charset(record.leaf(0)) === "UTF-8";
  const result = isUtf8 && record.toBytes().some((byte) => byte > 127);
  record.dispose();
  return result;
}

/**
 * @param {Study} study
 * @returns {{ bytes: Uint8Array<ArrayBuffer> | null, loss: string }}
 */
function writeLibrary(study) {
  const { record } = study;
  try {
    const bytes = record.toBytes("renlib");
    const omitted = record.omissions > 0 ? `${sentence(record.message)} ` : "";
    const garbled =
      hasUtf8Text(bytes) && !(study.format === "renlib" && hasUtf8Text(study.file))
        ? "The text would be in UTF-8, and RenLib shows its letters past ASCII wrongly."
        : "";
    return { bytes, loss: omitted + garbled };
  } catch (error) {
    if (error instanceof TttError) return { bytes: null, loss: sentence(error.message) };
    throw error;
  }
}

/** @param {App} app */
async function saveLibrary(app) {
  const { study } = app;
  if (study.options.isCharsetGuessed && !(await chooseCharset(app))) return;
  const { bytes, loss } = writeLibrary(study);
  const answers = { sgf: "Save all of it as SGF", ...(bytes && { lib: "Save as .lib anyway" }) };
  const answer = loss ? await ask("A .lib cannot hold all of this", loss, answers) : "lib";
  if (app.study !== study) return;
  if (answer === "sgf") await saveSgf(app);
  else if (answer && bytes) download(app, bytes, ".lib", !loss);
}

/**
 * A library stays one. All else becomes SGF, which holds everything.
 * @param {App} app
 */
export async function save(app, format = app.study.format) {
  try {
    if (app.finishSetup()) await (format === "renlib" ? saveLibrary(app) : saveSgf(app));
  } catch (error) {
    app.showNotice(sentence(`nothing is saved: ${/** @type {Error} */ (error).message}`));
  }
}

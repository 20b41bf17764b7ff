/** All that the file says at the current move, and the fields and buttons that change it. */

/** @import { App } from "../app.js" */

import { live } from "../../lit-html/directives/live.js";
import { html } from "../../lit-html/lit-html.js";
import { PASS } from "../../ttt/index.js";
import { setComment, setLabel, setTitle } from "../tree/actions.js";
import { isAscii } from "../tree/properties.js";
import { buttons } from "./buttons.js";
import { withCharset } from "./charset-dialog.js";
import { twinRemarks } from "./explorer.js";

/**
 * One listener for all the events of a text field.
 * @param {App} app
 * @param {string} old
 * @param {typeof setComment} set
 */
function editor(app, old, set) {
  const { study } = app;
  return (/** @type {Event} */ event) => {
    const { value, selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (event.target);
    if (event instanceof KeyboardEvent) {
      // Escape gives the keys back to the game.
      if (event.key === "Escape") document.getElementById("panel")?.focus({ preventScroll: true });
    } else if (event.type === "input") {
      // Old text that was shown in a wrong charset must not be written back with the new.
      const isTrusted = !study.needsCharset || isAscii(old);
      if (study.needsCharset) app.refresh();
      withCharset(app, () => isTrusted && app.edit(() => set(study, value, app.typing)));
    } else if (event.type === "focus" || selectionStart !== selectionEnd) {
      // Typing over selected text is a step of undo of its own.
      app.endTyping();
    }
  };
}

/**
 * A field that is as tall as its text: the style sheet lays an unseen copy of that under it.
 * @param {App} app
 * @param {string} name
 * @param {string[] | undefined} values
 * @param {typeof setComment} set
 */
function growingField(app, name, values, set) {
  const text = values?.join("\n") ?? "";
  const listener = editor(app, text, set);
  return html`<div class="growing" data-text=${text}>
    <textarea
      id=${name.toLowerCase()}
      aria-label=${name}
      placeholder=${name}
      rows="1"
      .value=${live(text)}
      @keydown=${listener}
      @focus=${listener}
      @beforeinput=${listener}
      @input=${listener}
    ></textarea>
  </div>`;
}

/** @param {App} app */
export function notes(app) {
  const { study } = app;
  const { N, C, GC } = study.entry().properties;
  // A game's comment shows at its start, wherever in the line a merge has put it.
  const about =
    study.depth === 0 ? study.record.tag(study.record.index(study.leaf), "GC") : GC?.join("\n");
  return html`<div id="notes" class=${study.format === "renlib" ? "library" : ""}>
    ${about ? html`<p id="about-game">${about}</p>` : ""} ${growingField(app, "Title", N, setTitle)}
    ${growingField(app, "Comment", C, setComment)} ${twinRemarks(app)}
  </div>`;
}

/** @param {App} app */
export function markupTools(app) {
  const { study } = app;
  const { cell } = study.entry();
  const hasLabel = study.depth > 0 && cell !== null && cell !== PASS;
  const label = hasLabel ? study.moveLabel(study.entry(study.line[study.depth - 1]), cell) : "";
  const listener = editor(app, label, setLabel);
  return html`<div id="markup" class="row small">
    <input
      id="label"
      aria-label="Label"
      placeholder="Label"
      autocomplete="off"
      ?disabled=${!hasLabel}
      .value=${live(label)}
      @keydown=${listener}
      @focus=${listener}
      @beforeinput=${listener}
      @input=${listener}
    />
    ${buttons(app, "triangle", "square", "circle", "cross", "undo", "redo")}
  </div>`;
}

/** @type {unknown} */
let shownAt;

/** @param {App} app Another move's notes are read from their top. */
export function rewindNotes({ study }) {
  if (shownAt !== study.node) document.getElementById("notes")?.scrollTo(0, 0);
  shownAt = study.node;
}

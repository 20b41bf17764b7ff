/** A modal dialog, which exists only while it is open. */

import { html, render } from "../../lit-html/lit-html.js";

/** @typedef {{ title: string, body: () => unknown }} Dialog */

/** @type {(() => void) | null} */
let draw = null;

/**
 * @param {Dialog} dialog
 * @returns {Promise<string>} Once it is closed, the answer that `closeDialog` was given, or "".
 */
export function showDialog({ title, body }) {
  closeDialog();
  const box = document.body.appendChild(document.createElement("dialog"));
  box.setAttribute("aria-labelledby", "dialog-title");
  draw = () =>
    render(
      html`<h2 id="dialog-title">${title}</h2>
        ${body()}
        <button class="icon close" aria-label="Close" @click=${() => closeDialog()}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18" /></svg>
        </button>`,
      box,
    );
  draw();
  box.showModal();
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    }),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string>} answers The buttons' labels. The first is the one recommended.
 * @returns {Promise<string>} A key of `answers`, or "" for none.
 */
export function ask(title, text, answers) {
  const buttons = Object.entries(answers).map(
    ([answer, label], index) =>
      html`<button class=${index === 0 ? "primary" : ""} @click=${() => closeDialog(answer)}>
        ${label}
      </button>`,
  );
  return showDialog({
    title,
    body: () =>
      html`<p>${text}</p>
        <div class="answers">${buttons}</div>`,
  });
}

export function redrawDialog() {
  draw?.();
}

export function closeDialog(answer = "") {
  for (const box of document.querySelectorAll("dialog")) box.close(answer);
}

/** A modal dialog, which exists only while it is open. */

import { html, render } from "../../lit-html/lit-html.js";

/** @typedef {{ title: string, body: () => unknown }} Dialog */

/** @type {(() => void) | null} */
let draw = null;

/** @param {Dialog} dialog */
export function showDialog({ title, body }) {
  closeDialog();
  const box = document.body.appendChild(document.createElement("dialog"));
  box.setAttribute("aria-labelledby", "dialog-title");
  box.addEventListener("close", () => box.remove());
  draw = () =>
    render(
      html`<h2 id="dialog-title">${title}</h2>
        ${body()}
        <button class="icon close" aria-label="Close" @click=${closeDialog}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18" /></svg>
        </button>`,
      box,
    );
  draw();
  box.showModal();
}

export function redrawDialog() {
  draw?.();
}

export function closeDialog() {
  for (const box of document.querySelectorAll("dialog")) box.close();
}

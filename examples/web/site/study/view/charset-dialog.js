/** Has the user choose a file's charset, by how its text reads in each. */

/** @import { App } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import { charsetChoices } from "../tree/charsets.js";
import { closeDialog, showDialog } from "./modal.js";

const PREVIEW_LENGTH = 120;
const SKIP = "skip";

/**
 * @param {App} app
 * @param {string} [skipLabel] Adds a button that goes on without a choice.
 * @returns {Promise<boolean>} Whether to go on.
 */
export async function chooseCharset(app, skipLabel) {
  const { study } = app;
  const rows = charsetChoices(study.file, study.options).map(
    ({ charset, language, preview }) =>
      html`<li>
        <button
          aria-current=${!study.needsCharset && charset === study.options.charset}
          @click=${() => closeDialog(charset)}
        >
          <bdi class="sample">${preview.slice(0, PREVIEW_LENGTH).replace(/\n+/g, " · ")}</bdi>
          <span class="remark">${language} (${charset})</span>
        </button>
      </li>`,
  );
  // The text takes the focus, or a user who was typing would choose the first line with a space.
  const answer = await showDialog({
    title: "Which text reads right?",
    body: () =>
      html`<p tabindex="-1" autofocus>
          Each line is this file's text in one charset. Choose the one that you can read. You can
          change it later, under Charset.
        </p>
        <ul class="choices">
          ${rows}
        </ul>
        ${skipLabel ? html`<button @click=${() => closeDialog(SKIP)}>${skipLabel}</button>` : ""}`,
  });
  if (!answer || app.study !== study) return false;
  if (answer === SKIP) return true;
  app.edit(() => study.setCharset(answer));
  return !study.needsCharset;
}

/**
 * Runs what rewrites a study's text: at once, or when its charset has been confirmed.
 * @param {App} app
 * @param {() => unknown} action
 */
export async function withCharset(app, action) {
  if (!app.study.needsCharset || (await chooseCharset(app))) action();
}

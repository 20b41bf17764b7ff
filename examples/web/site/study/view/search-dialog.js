/** Finds a record's games by their tags, and its moves by their comments and labels. */

/** @import { App } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import { gameTitle } from "../messages.js";
import { closeDialog, redrawDialog } from "./modal.js";

const AT_A_TIME = 50;
const EXCERPT_LENGTH = 140;
/** A search that finds little reads the whole record, so in a large one it waits for a pause. */
const TYPING_MS = 250;

/**
 * The part of a node's text around the first of the words.
 * @param {App} app
 * @param {number} node
 * @param {string} words
 */
function excerpt({ study: { record } }, node, words) {
  const { N = [], C = [], LB = [] } = record.properties(node);
  const text = [...N, ...C, ...LB.map((label) => label.slice(3))].join(" · ");
  const start = Math.max(text.toLowerCase().indexOf(words.toLowerCase().split(" ")[0]) - 20, 0);
  return (start > 0 ? "…" : "") + text.slice(start, start + EXCERPT_LENGTH);
}

/** @param {App} app */
export function searchDialog(app) {
  const { study } = app;
  const { record } = study;
  const roots = record.children(null);
  let [words, timer, wanted] = ["", 0, 0];
  /** @type {number[]} */
  let found = [];
  /** @type {Iterator<number>} */
  let rest;

  function* matches() {
    if (!words) return yield* roots;
    const numbered = /^\d+$/.test(words) ? roots[Number(words) - 1] : undefined;
    if (numbered) yield numbered;
    for (const node of record.search(words)) if (node !== numbered) yield node;
  }
  /** One past those that are shown tells whether there are more. */
  function findMore() {
    wanted += Math.max(wanted, AT_A_TIME);
    for (let next; found.length <= wanted && !(next = rest.next()).done;) found.push(next.value);
    redrawDialog();
  }
  /** @param {string} text */
  function search(text) {
    if (app.study !== study) return;
    [words, found, wanted, rest] = [text.trim(), [], 0, matches()];
    findMore();
  }
  /** @param {Event} event */
  function type({ target }) {
    const { value } = /** @type {HTMLInputElement} */ (target);
    clearTimeout(timer);
    if (study.isLarge) timer = setTimeout(() => search(value), TYPING_MS);
    else search(value);
  }
  /** @param {number} node */
  function row(node) {
    const title = gameTitle(record, record.index(node)) || "Game";
    const text = excerpt(app, node, words);
    return html`<li>
      <button
        aria-current=${node === study.line[0]}
        @click=${() => (closeDialog(), app.edit(() => study.goTo(node)))}
      >
        <span>${roots.indexOf(record.root(node)) + 1}. ${title}</span>
        ${text ? html`<span class="remark">${text}</span>` : ""}
      </button>
    </li>`;
  }

  search("");
  return {
    title: "Search",
    body: () =>
      html`<label for="search">Find by number, player, event, date or comment</label>
        <input id="search" type="search" @input=${type} />
        <p role="status">
          ${words ? `Found: ${found.length > wanted ? `over ${wanted}` : found.length}` : `Games: ${roots.length}`}
        </p>
        <ul class="choices">
          ${found.slice(0, wanted).map(row)}
        </ul>
        ${found.length > wanted ? html`<button @click=${findMore}>Show more</button>` : ""}`,
  };
}

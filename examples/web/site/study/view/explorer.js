/** The explorer: what the position's twins say, and a table of the moves and games with it. */

/** @import { BookEntry, Mark } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import { gameTitle, lineText, sentence, storedBadge, storedText } from "../messages.js";
import { gameAt } from "../tree/nodes.js";

const MAX_REMARKS = 8;
const GAMES_AT_A_TIME = 20;

/** How many games are listed for a position. */
const listed = { game: /** @type {unknown} */ (null), count: 0 };

/**
 * The names and comments of the other nodes with this position, each text once.
 * @param {App} app
 */
export function twinRemarks(app) {
  const { study } = app;
  const own = study.entry().properties;
  const seen = new Set([own.N?.join("\n"), own.C?.join("\n")]);
  const remarks = app.twins().flatMap((twin) => {
    const { N = [], C = [] } = study.entry(twin.node).properties;
    const texts = [N.join("\n"), C.join("\n")].filter((text) => text && !seen.has(text));
    for (const text of texts) seen.add(text);
    return texts.length > 0 ? [{ twin, text: texts.join("\n") }] : [];
  });
  if (remarks.length === 0) return "";
  /** @param {(typeof remarks)[number]} remark */
  const row = ({ twin, text }) => {
    const game = gameAt(study.record, twin.node);
    const title = lineText(game, game.history) || titleOf(app, twin.node);
    return html`<li>
      <button class="remark" @click=${() => app.go(() => app.goToTwin(twin))}>
        Also as ${title}
      </button>
      <p>${text}</p>
    </li>`;
  };
  return html`<ul id="twins" aria-label="Notes on this position">
    ${remarks.slice(0, MAX_REMARKS).map(row)}
  </ul>`;
}

/** @type {(app: App, node: number) => string} */
function titleOf({ study: { record } }, node) {
  const index = record.index(node);
  const [title, main] = [gameTitle(record, index), record.index(record.root(node))];
  if (!title) return `Line ${index + 1}`;
  return index !== main && gameTitle(record, main).startsWith(title)
    ? `Variation of ${title}`
    : title;
}

/** @param {App} app */
function filters(app) {
  const { game, explorer } = app.study;
  const { player, mark, since, until } = explorer.filter;
  /** @param {Event} event */
  const change = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    explorer.setFilter({ [name]: name === "mark" ? value || null : value.trim() });
    app.refresh();
  };
  /** @type {(name: string, label: string, value: string) => unknown} */
  const field = (name, label, value) =>
    html`<input
      name=${name}
      aria-label=${label}
      placeholder=${label}
      autocomplete="off"
      .value=${value}
    />`;
  /** @param {Mark} side */
  const option = (side) =>
    html`<option value=${side} .selected=${mark === side}>as ${game.markName(side)}</option>`;
  return html`<div class="filters" @change=${change}>
    ${field("player", "Player", player)}
    <select name="mark" aria-label="The player's side">
      <option value="" .selected=${mark === null}>any side</option>
      ${option("x")} ${option("o")}
    </select>
    ${field("since", "From", since)} ${field("until", "To", until)}
  </div>`;
}

/**
 * @param {App} app
 * @param {BookEntry & { cell: number }} move
 */
function moveRow(app, move) {
  const { cell, games, wins, draws, losses, isGood, isBad } = move;
  const decided = wins + draws + losses;
  const results = `${wins} won, ${draws} drawn, ${losses} lost`;
  const [won, drawn] = [(100 * wins) / decided, (100 * draws) / decided];
  return html`<tr @pointerenter=${() => app.hover(cell)} @pointerleave=${() => app.hover(null)}>
    <th scope="row">
      <button @click=${() => app.pick(cell)}>
        ${app.study.game.moveName(cell)}${isGood ? "!" : isBad ? "?" : ""}
      </button>
    </th>
    <td>${games.toLocaleString("en")}</td>
    <td>
      ${decided > 0 ? html`<span class="results" title=${results} style="--won: ${won}%; --drawn: ${drawn}%">${Math.round(won + drawn / 2)}%</span><span class="unseen">${results}</span>` : ""}
    </td>
    <td>
      ${move.score === null ? "" : html`<span class="candidate ${move.outcome}" title=${storedText(move)}>${storedBadge(move)}</span>`}
    </td>
  </tr>`;
}

/**
 * @param {App} app
 * @param {number[]} leaves
 */
function gameList(app, leaves) {
  const { study } = app;
  if (listed.game !== study.game)
    Object.assign(listed, { game: study.game, count: GAMES_AT_A_TIME });
  /** @param {number} leaf */
  const open = (leaf) =>
    app.go(() => {
      const twin = study.explorer.twinIn(leaf, study.game);
      study.goTo(leaf);
      if (twin) app.goToTwin(twin);
    });
  const more = () => {
    listed.count *= 2;
    app.refresh();
  };
  return html`<ul aria-label="Games">
    ${leaves.slice(0, listed.count).map(
      (leaf) =>
        html`<li>
          <button aria-current=${leaf === study.leaf} @click=${() => open(leaf)}>
            <span class="remark">${titleOf(app, leaf)}</span>
          </button>
        </li>`,
    )}
    ${leaves.length > listed.count ? html`<li><button @click=${more}>More games</button></li>` : ""}
  </ul>`;
}

/** @param {App} app */
function findings(app) {
  const { game, explorer } = app.study;
  const { games: book, error } = explorer;
  if (!book) return html`<h2>${sentence(error) || "Indexing…"}</h2>`;
  const [moves, leaves] = [book.moves(game), book.games(game)];
  const [count, total] = [leaves.length, book.length].map((each) => each.toLocaleString("en"));
  return html`<h2>Games with this position: ${count} of ${total}</h2>
    ${
      moves.length > 0
        ? html`<table>
            <thead>
              <tr>
                <th>Move</th>
                <th>Games</th>
                <th>${game.markName(game.turn ?? "x")} scored</th>
                <th>Engine</th>
              </tr>
            </thead>
            <tbody>
              ${moves.map((move) => moveRow(app, move))}
            </tbody>
          </table>`
        : ""
    }
    ${gameList(app, leaves)}`;
}

/** @param {App} app */
export function explorerPanel(app) {
  return html`<section id="explorer" aria-label="Explorer">
    ${filters(app)}
    <div class="findings">${findings(app)}</div>
  </section>`;
}

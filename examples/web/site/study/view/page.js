/** The whole study page. */

/** @import { App } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import { gameTitle, pieceStyle, settingsText } from "../messages.js";
import { board } from "./board.js";
import { buttons } from "./buttons.js";
import { panel } from "./panel.js";

/** @param {App} app */
function heading(app) {
  const { study } = app;
  const roots = study.record.children(null);
  const name = `${study.name}${app.hasUnsavedWork ? " (not saved)" : ""}`;
  const place = roots.length > 1 && `game ${roots.indexOf(study.line[0]) + 1} of ${roots.length}`;
  const title = gameTitle(study.record, study.record.index(study.leaf));
  const facts = [
    title && name,
    place,
    settingsText(study.game),
    study.opening.rule,
    study.game.openingName,
  ];
  return html`<header>
    <a href="../" title="Back to playing"><img src="../icon.svg" alt="Play" /></a>
    <div>
      <h1>${title || name}</h1>
      <p>${facts.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row tools">
      ${buttons(app, "new", "open", "save", "share", "puzzles", "search")}
    </div>
  </header>`;
}

/** @param {App} app */
export function page(app) {
  return html`${heading(app)}
    <main class=${pieceStyle(app.study.game)}>
      <div id="table">
        ${board(app)}
        <div id="steps">
          <div class="row">${buttons(app, "first", "back", "forward", "last")}</div>
          <div class="row quiet">
            ${buttons(app, "numbers", "coordinates", "turn", "mirror", "help")}
          </div>
        </div>
      </div>
      ${panel(app)}
    </main>`;
}

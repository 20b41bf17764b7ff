/** The whole study page. */

/** @import { Desk } from "../desk.js" */

import { html } from "../../lit-html/lit-html.js";
import { billing, lookOf, settings } from "../wording.js";
import { board } from "./board.js";
import { button, buttons } from "./controls.js";
import { panel } from "./panel.js";

/** @param {Desk} desk */
function heading(desk) {
  const { study } = desk;
  const root = study.entry(study.line[0]);
  const roots = study.record.children(null);
  const name = `${study.name}${study.isSaved ? "" : " (not saved)"}`;
  const place = roots.length > 1 && `game ${roots.indexOf(root.node) + 1} of ${roots.length}`;
  const billed = billing(root.properties);
  const facts = [billed && name, place, settings(study.game), study.game.openingName];
  return html`<header>
    <a href="../" title="Back to playing"><img src="../icon.svg" alt="Play" /></a>
    <div>
      <h1>${billed || name}</h1>
      <p>${facts.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">
      ${place ? button(desk, "games") : ""}
      ${buttons(desk, "new", "open", "save", "share", "puzzles")}
    </div>
  </header>`;
}

/** @param {Desk} desk */
export function page(desk) {
  return html`${heading(desk)}
    <main class=${lookOf(desk.study.game)}>
      <div id="table">
        ${board(desk)}
        <div id="steps">
          <div class="row">${buttons(desk, "first", "back", "forward", "last")}</div>
          <div class="row quiet">
            ${buttons(desk, "numbers", "coordinates", "turn", "mirror", "help")}
          </div>
        </div>
      </div>
      ${panel(desk)}
    </main>`;
}

/** The buttons for those steps of an opening that are not taken on the board. */

/** @import { ComputerMatch } from "./computer-match.js" */

import { element, fill } from "./dom.js";
import { choiceLabel } from "./messages.js";

/** @param {ComputerMatch} match */
export function showOpeningButtons(match) {
  const box = element("#choices");
  const actions =
    match.isYourTurn && match.opening.step === "swap" ? match.opening.legalActions : [];
  const labels = actions.map((action) => choiceLabel(match, action));
  const hadFocus = box.contains(document.activeElement);
  fill(box, labels.join(), () =>
    labels.map((label, index) =>
      Object.assign(document.createElement("button"), {
        type: "button",
        value: actions[index],
        textContent: label,
      }),
    ),
  );
  box.hidden = actions.length === 0;
  if (hadFocus && box.hidden) element('#board [tabindex="0"]').focus();
}

/** @param {(action: number) => void} onChoice */
export function listenToOpeningButtons(onChoice) {
  element("#choices").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) onChoice(Number(target.value));
  });
}

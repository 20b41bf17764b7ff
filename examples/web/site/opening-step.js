/** Under the board, in a game with an opening rule: the buttons of a choice, or else advice. */

/** @import { ComputerMatch } from "./computer-match.js" */

import { element, fill } from "./dom.js";
import { choiceLabel, openingAdvice } from "./messages.js";
import { Action } from "./ttt/tic-tac-toe.js";

/** @param {ComputerMatch} match */
export function showOpeningStep(match) {
  const { opening, isYourTurn } = match;
  const box = element("#choices");
  const actions = isYourTurn && opening.step === "swap" ? opening.legalActions : [];
  actions.sort((a, b) => Number(b === Action.KEEP) - Number(a === Action.KEEP));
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
  element("#step").hidden = opening.rule === "none";
  fill(element("#advice"), box.hidden && opening.rule !== "none" ? openingAdvice(match) : "");
  if (hadFocus && box.hidden) element('#board [tabindex="0"]').focus({ preventScroll: true });
}

/** @param {(action: number) => void} onChoice */
export function listenToChoices(onChoice) {
  element("#choices").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) onChoice(Number(target.value));
  });
}

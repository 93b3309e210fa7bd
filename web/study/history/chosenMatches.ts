// Showing some matches that another screen has picked. They are kept in the entry of the browser's
// history, so the list outlasts Back and a reload.
import { go } from "../../ui/router";

/** The ids of some studies: those of one opponent's row in Insights, or else those with faults. */
export interface Chosen {
  studies: string[];
  opponent?: string;
}

export function showChosen(chosen: Chosen) {
  go("history/chosen");
  history.replaceState({ ...history.state, chosen }, "");
}

export const chosenHere = (): Chosen | undefined => history.state?.chosen;

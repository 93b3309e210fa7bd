// How the player left Insights, so that Back from an example or a drill returns him to the same place.
import { useLayoutEffect, useState } from "preact/hooks";
import { go } from "../../ui/router";
import type { InsightsFilter } from "../../worker/messages";
import { EVERY_MATCH } from "./findings";

/** It lives in the history's entry, so a reload keeps it and a new visit starts afresh. */
interface Place {
  filter: InsightsFilter;
  openLeaks: string[];
  showsEveryLeak: boolean;
  opponentSearch: string;
  moreOpponents: number;
  scroll: number;
}

const FIRST_PLACE: Place = {
  filter: EVERY_MATCH,
  openLeaks: [],
  showsEveryLeak: false,
  opponentSearch: "",
  moreOpponents: 0,
  scroll: 0,
};

const keptPlace = (): Place => ({ ...FIRST_PLACE, ...history.state?.insights });

function keep(changes: Partial<Place>) {
  history.replaceState({ ...history.state, insights: { ...keptPlace(), ...changes } }, "");
}

/** Like `useState`, for one part of the place. */
export function useKept<Key extends keyof Place>(key: Key) {
  const [value, setValue] = useState(() => keptPlace()[key]);
  function change(changed: Place[Key]) {
    keep({ [key]: changed });
    setValue(changed);
  }
  return [value, change] as const;
}

/** Notes the spot to which Back is to return. */
export const keepScroll = () => keep({ scroll: scrollY });

/** Goes to another screen, from which Back returns to this very spot. */
export function leaveFor(path: string) {
  keepScroll();
  go(path);
}

/** Scrolls to where the screen was left, once the component that calls this has been drawn. */
export function useKeptScroll() {
  useLayoutEffect(() => {
    const { scroll } = keptPlace();
    if (!scroll) return;
    scrollTo(0, scroll);
    keep({ scroll: 0 });
  }, []);
}

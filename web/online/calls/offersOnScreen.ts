import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The codes of the tables that the screen offers with buttons of its own. */
export const offersOnScreen = signal<string[]>([]);

/** Keeps the banner from repeating the offer of a table while the screen shows it. */
export function useOfferOnScreen(code: string | undefined) {
  useEffect(() => {
    if (!code) return;
    offersOnScreen.value = [...offersOnScreen.peek(), code];
    return () => {
      offersOnScreen.value = offersOnScreen.peek().filter((other) => other !== code);
    };
  }, [code]);
}

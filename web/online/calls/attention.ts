// Catching the ear and the eye of a player who is looking elsewhere.
import { useEffect } from "preact/hooks";
import { chime } from "../../board/sounds";
import { announce } from "../../ui/notices";
import { mark, markOf } from "./marks";
import type { ShownCall } from "./wording";

/** A rising third and fifth, in semitones. */
const NOTES = [0, 4, 7];
const SECONDS_BETWEEN_NOTES = 0.16;
/** The tab in use rings at once. Any other leaves it time to, and not all wait equally long. */
const OTHER_TABS_WAIT_MS = 400;

/** Rings once on this device for each of these calls. */
export function useRinging(calls: ShownCall[]) {
  useEffect(() => {
    function ring() {
      const fresh = calls.filter(({ id }) => !markOf(id)?.hasRung);
      if (!fresh.length) return;
      for (const { id, heading, note } of fresh) {
        mark(id, { hasRung: true });
        announce(`${heading}. ${note}`);
      }
      for (const [index, note] of NOTES.entries()) chime(note, index * SECONDS_BETWEEN_NOTES);
    }
    const waitMs = document.hasFocus() ? 0 : OTHER_TABS_WAIT_MS * (1 + Math.random());
    const timer = setTimeout(ring, waitMs);
    return () => clearTimeout(timer);
  }, [calls.map(({ id }) => id).join()]);
}

/** Puts `text` in front of the tab's title, whichever screen sets that meanwhile. */
export function useTitlePrefix(text: string | undefined) {
  useEffect(() => {
    if (!text) return;
    // A title is read back with its spaces collapsed.
    const prefix = `● ${text} · `.replace(/\s+/g, " ");
    function addPrefix() {
      if (!document.title.startsWith(prefix)) document.title = prefix + document.title;
    }
    const observer = new MutationObserver(addPrefix);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    addPrefix();
    return () => {
      observer.disconnect();
      document.title = document.title.replace(prefix, "");
    };
  }, [text]);
}

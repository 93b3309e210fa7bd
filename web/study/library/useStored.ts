import { useEffect, useState } from "preact/hooks";
import { onDigestsChange } from "../../storage/digests";
import { useLoaded } from "../../ui/hooks";

/** The outcome of `load`, which runs again soon after the studies or the inbox change.
 * `reload` runs it at once, so that the player sees what he has just done. */
export function useStored<T>(load: () => Promise<T>, inputs: unknown[] = []) {
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges((count) => count + 1);
  useEffect(() => onDigestsChange(reload), []);
  return { ...useLoaded(load, [changes, ...inputs], true), reload };
}

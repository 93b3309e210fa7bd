import { useEffect, useState } from "preact/hooks";
import { onDigestsChange } from "../../storage/digests";
import { type Loaded, useLoaded } from "../../ui/hooks";

/** The outcome of `load`, which runs again whenever the studies or the inbox change. */
export function useStored<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> {
  const [changes, setChanges] = useState(0);
  useEffect(() => onDigestsChange(() => setChanges((count) => count + 1)), []);
  return useLoaded(load, [changes, ...inputs], true);
}

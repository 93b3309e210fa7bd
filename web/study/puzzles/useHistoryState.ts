import { useState } from "preact/hooks";

/** State that belongs to this entry of the browser's history. It lasts through Back and a reload,
 * and a new visit to the screen starts without it. */
export function useHistoryState<T>(name: string, initial: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => history.state?.[name] ?? initial());
  function keep(next: T) {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  }
  return [value, keep];
}

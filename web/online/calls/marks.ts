// What has been done about each call on this device. All tabs share it, and it outlasts a reload.
import { signal } from "@preact/signals";
import { storedName } from "../../storage/site";

const KEY = storedName("tavla-royale-calls");
const MOST_KEPT = 60;

interface Mark {
  id: string;
  hasRung?: boolean;
  isFolded?: boolean;
}

function storedMarks(): Mark[] | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "");
    return stored.version === 1 && Array.isArray(stored.marks) ? stored.marks : undefined;
  } catch {
    return undefined;
  }
}

const marks = signal(storedMarks() ?? []);

export const markOf = (id: string): Mark | undefined => marks.value.find((mark) => mark.id === id);

export function mark(id: string, change: Omit<Mark, "id">) {
  const others = marks.value.filter((mark) => mark.id !== id);
  marks.value = [...others, { ...markOf(id), ...change, id }].slice(-MOST_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, marks: marks.value }));
  } catch {
    // It holds until the tab closes.
  }
}

addEventListener("storage", ({ key }) => {
  if (key === KEY) marks.value = storedMarks() ?? [];
});

import { signal } from "@preact/signals";

/** Whether the player can see this tab. */
export const isTabVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  isTabVisible.value = !document.hidden;
});

// The screens make room for the calls, and learn from `--calls-height` how much.

const { style } = document.documentElement;
const observer = new ResizeObserver(([entry]) => {
  style.setProperty("--calls-height", `${entry?.contentRect.height ?? 0}px`);
});

/** The ref of the element that holds the calls. */
export function keepRoomForCalls(calls: HTMLElement | null) {
  observer.disconnect();
  if (calls) observer.observe(calls);
  else style.removeProperty("--calls-height");
}

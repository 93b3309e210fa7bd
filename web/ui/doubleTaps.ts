// The second half of a double tap never presses a control that the first half put under the finger:
// one on the next screen, in a dialog, behind a dialog, or the same button with another label.

/** The longest gap within a double tap. It is the usual system setting for a double click. */
const DOUBLE_TAP_MS = 500;
/** How far apart its halves may land. A browser also moves a touch to a button that is near. */
const FINGER_PX = 24;
const CONTROLS = "button, a, label, summary";

interface Tap {
  control: Element;
  x: number;
  y: number;
  /** The controls that were under the finger already, each with the label that it had. */
  labels: Map<Element, string | null>;
}

/** The last tap, for as long as another could be its second half. */
let recent: Tap | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let frame = 0;
const held = new Set<Element>();
let hasPageChanged = false;
const changes = new MutationObserver(() => {
  hasPageChanged = true;
});

/** The control that `target` belongs to. The board is left out, as its moves can be undone. */
function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element) || target.closest(".board")) return null;
  return target.closest(CONTROLS);
}

function controlsAround(x: number, y: number): Element[] {
  const offsets = [-FINGER_PX, 0, FINGER_PX];
  return offsets
    .flatMap((across) => offsets.map((down) => document.elementFromPoint(x + across, y + down)))
    .flatMap((element) => controlOf(element) ?? []);
}

function wasThereAlready(control: Element, tap: Tap): boolean {
  if (!tap.labels.has(control)) return false;
  // The match's buttons change their labels at every turn, and have pauses of their own.
  return control.textContent === tap.labels.get(control) || control.closest(".controls") !== null;
}

function holdWhatIsUnderTheFinger() {
  if (!recent) return;
  for (const control of controlsAround(recent.x, recent.y)) {
    if (wasThereAlready(control, recent)) continue;
    control.setAttribute("data-held", "");
    held.add(control);
  }
}

/** Looking takes much of a frame, which the dice need. The match screen neither scrolls nor slides. */
const isOnMatchScreen = () =>
  recent?.control.matches("#app .controls *") && !document.querySelector("dialog");

function watch() {
  if (hasPageChanged || !isOnMatchScreen()) holdWhatIsUnderTheFinger();
  hasPageChanged = false;
  frame = requestAnimationFrame(watch);
}

function release() {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  changes.disconnect();
  for (const control of held) control.removeAttribute("data-held");
  held.clear();
  recent = undefined;
}

function isOver(control: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

function onClick(event: MouseEvent) {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard) return;
  holdWhatIsUnderTheFinger();
  if ([...held].some((control) => isOver(control, event))) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  release();
  const control = controlOf(event.target);
  if (!control) return;
  const present = [control, ...controlsAround(event.clientX, event.clientY)];
  const labels = new Map(present.map((each) => [each, each.textContent]));
  recent = { control, x: event.clientX, y: event.clientY, labels };
  changes.observe(document, { subtree: true, childList: true, attributes: true });
  timer = setTimeout(release, DOUBLE_TAP_MS);
  frame = requestAnimationFrame(watch);
}

/** Guards the whole page. Returns the function that stops doing so. */
export function guardAgainstDoubleTaps(): () => void {
  addEventListener("click", onClick, { capture: true });
  return () => {
    removeEventListener("click", onClick, { capture: true });
    release();
  };
}

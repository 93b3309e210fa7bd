// The keyboard of Real dice. It works wherever the focus is, and in any keyboard layout.
import type { DraftCursor, DraftView } from "../../worker/messages";
import type { Entry } from "./entry";

/** In characters, which is as many as Python reads. */
export const LONGEST_NOTATION = 200;

const KEYS_THAT_PRESS = ["Enter", " "];
const NAMED_KEYS = /^(Enter|Escape|Backspace|Insert|Delete|Arrow\w+)$/;

/** The key as a Latin keyboard has it, or nothing if it means nothing here. */
function keyOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (ctrlKey || metaKey) return code === "KeyZ" && !shiftKey ? "Undo" : undefined;
  if (altKey) return undefined;
  if (NAMED_KEYS.test(key)) return key;
  if (/^[a-z0-9/*(), -]$/i.test(key)) return key.toLowerCase();
  if (code === "Slash") return "/";
  return key.length === 1 ? code.match(/^(?:Key|Digit)(.)$/)?.[1]?.toLowerCase() : undefined;
}

/** Whether the element with the focus has a use of its own for this key. */
function isForFocused(entry: Entry, key: string, focused: Element) {
  const isArrow = key.startsWith("Arrow");
  const isTyping = entry.typed.value !== "" && entry.choice !== null;
  if (focused.closest("dialog, select")) return true;
  if (focused.closest(".board")) return isArrow || [...KEYS_THAT_PRESS, "Escape"].includes(key);
  if (focused.closest("button")) return KEYS_THAT_PRESS.includes(key) && !entry.waiting.value;
  // Once notation is under way, the field edits it, with its caret and selection.
  const isEditing = key.length === 1 || /^(Backspace|Delete|ArrowLeft|ArrowRight)$/.test(key);
  return focused.matches("input") && isTyping && isEditing && !entry.waiting.value;
}

function neighbour({ cursor, moves, games }: DraftView, step: number): DraftCursor {
  const move = cursor.move + step;
  if (move < 0 && cursor.game > 0) return { game: cursor.game - 1, move: Number.MAX_SAFE_INTEGER };
  if (move > moves.length && cursor.game < games - 1) return { game: cursor.game + 1, move: 0 };
  return { game: cursor.game, move };
}

/** What each key does that is not part of a roll or of notation. */
function commandsOf(entry: Entry): Record<string, (() => unknown) | false | null> {
  const { view } = entry;
  const isAnswering = view.awaits === "answer";
  const isOnAMove = view.cursor.move < view.moves.length;
  return {
    u: () => entry.undo(),
    // Where he may not double, Python says why.
    d:
      (view.can_double || (view.awaits === "roll" && !view.is_computers_turn)) &&
      (() => entry.act({ type: "double" })),
    t: isAnswering && (() => entry.act({ type: "take" })),
    p: isAnswering && (() => entry.act({ type: "pass" })),
    b: view.can_beaver && (() => entry.act({ type: "beaver" })),
    r: view.resignations.length > 0 && (() => (entry.isResigning.value = true)),
    c: entry.canReroll && (() => entry.setMode("rerolling")),
    f: view.choice && (() => entry.setMode("free")),
    k: view.choice?.can_keep === true && (() => entry.act({ type: "keep" })),
    ArrowLeft: () => entry.goTo(neighbour(view, -1)),
    ArrowRight: () => entry.goTo(neighbour(view, 1)),
    Insert: isOnAMove && (() => entry.act({ type: "insert" })),
    Delete: isOnAMove && (() => entry.act({ type: "delete" })),
  };
}

/** While the resignations are on offer, a digit chooses one and any other key closes them. */
function chooseResignation(entry: Entry, key: string) {
  const chosen = entry.view.resignations[Number(key) - 1];
  entry.isResigning.value = false;
  return chosen && entry.act({ type: "resign", side: chosen.side, value: chosen.value });
}

function press(entry: Entry, key: string) {
  const typed = entry.typed.value;
  if (entry.isResigning.value) return chooseResignation(entry, key);
  if (key === "Enter") return entry.confirm();
  if (key === "Escape") return entry.cancel();
  if (key === "Undo") return entry.undo();
  if (key === "Backspace") return entry.type(typed.slice(0, -1));
  if (key === "ArrowDown") return entry.moveHighlight(1);
  if (key === "ArrowUp") return entry.moveHighlight(-1);
  if (entry.wantsDice && /^[1-6]$/.test(key)) return entry.enterDie(Number(key));
  const takesNotation = entry.choice !== null && entry.mode.value !== "free";
  const command = !(takesNotation && typed) && commandsOf(entry)[key];
  if (command) return command();
  if (takesNotation && key.length === 1) {
    entry.type((typed + key).trimStart().slice(0, LONGEST_NOTATION));
  }
}

/** Listens to the keyboard, and calls `onKey` for each key that it takes. Returns how to stop. */
export function listenToKeys(entry: Entry, onKey: () => void) {
  function onKeyDown(event: KeyboardEvent) {
    const key = keyOf(event);
    if (!key || isForFocused(entry, key, event.target as Element)) return;
    event.preventDefault();
    // A key that is held down must not enter or delete a whole game.
    if (event.repeat && !/^(Arrow|Backspace)/.test(key)) return;
    if (event.repeat && entry.waiting.value) return;
    onKey();
    entry.enqueue(() => press(entry, key));
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}

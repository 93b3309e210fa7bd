// Dragging a checker while a position is set up. Any checker may go anywhere.
import { signal } from "@preact/signals";
import { type Geometry, type Point, TRAYS } from "./geometry";
import { DRAG_PIXELS } from "./gestures";

/** A checker that is dropped further than this from every place has left the board. */
const DROP_REACH_LANES = 1;

export interface BoardEditor {
  /** The place whose top checker a tap has lifted. */
  selected: number | null;
  onTap(place: number): void;
  /** Moves a checker, and says whether that has changed the board. */
  onDrag(source: number, target: number): Promise<boolean>;
}

/** Turns one pointer's presses and movements into drags. Taps are left to the places' buttons. */
export class EditorDrag {
  /** The place whose top checker is being dragged. */
  readonly source = signal<number | null>(null);
  readonly held = signal<Point | null>(null);
  private press?: { pointer: number; at: Point; place: number };

  down(stacks: string[], geometry: Geometry, pointer: number, at: Point) {
    this.cancel();
    const place = geometry.nearest(at, geometry.places, 0);
    if (place !== undefined && stacks[place]) this.press = { pointer, at, place };
  }

  /** Says whether the pointer is dragging a checker. */
  move(pointer: number, at: Point): boolean {
    const { press } = this;
    if (press?.pointer !== pointer) return false;
    const isFar = Math.hypot(at.x - press.at.x, at.y - press.at.y) > DRAG_PIXELS;
    if (!isFar && !this.held.value) return false;
    this.source.value = press.place;
    this.held.value = at;
    return true;
  }

  async up(editor: BoardEditor, geometry: Geometry, pointer: number, at: Point) {
    const { press } = this;
    if (press?.pointer !== pointer) return;
    this.press = undefined;
    if (!this.held.value) return;
    const target = geometry.nearest(at, geometry.places, DROP_REACH_LANES) ?? TRAYS;
    const hasMoved = await editor.onDrag(press.place, target);
    if (!hasMoved && !this.press) this.cancel();
  }

  cancel() {
    this.press = undefined;
    this.source.value = null;
    this.held.value = null;
  }
}

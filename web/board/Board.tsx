// The board, fitted to the space that it is given. It is handed a position and legal steps.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import { preferences } from "../storage/preferences";
import { classNames } from "../ui/classNames";
import type { BoardView, StepView } from "../worker/messages";
import { Checkers } from "./Checkers";
import { Cube } from "./Cube";
import { Dice, PlainFelt, type Throw } from "./Dice";
import { type BoardEditor, EditorDrag } from "./editorDrag";
import { Geometry, hasReserves, type Point } from "./geometry";
import { Gestures } from "./gestures";
import { halfOfLadder, Ladder, type Rung } from "./Ladder";
import { Arrows, Numbers, Rings, Route, Tints } from "./Overlay";
import { describePlace, Places } from "./Places";
import { RefusalNote } from "./RefusalNote";
import type { StagedPlay } from "./stagedPlay";
import { Trail } from "./Trail";
import { artOf, type Look, worn } from "./themes";
import { Wood } from "./Wood";

interface Props {
  board: BoardView;
  /** Whose checkers are "yours". The frame has his numbering, unless `numbering` is given. */
  side?: number;
  numbering?: number;
  dice?: Throw | null;
  /** The groups of the ladder that is being played. */
  ladder?: Rung[];
  stagedPlay?: StagedPlay;
  /** The steps of a play that has been made. */
  marks?: StepView[];
  /** The steps of a play that is suggested. */
  arrows?: StepView[];
  /** The stacks that the arrows start from, if the board already shows their play as made. */
  arrowsFrom?: string[];
  /** The steps of the play that was made instead. */
  playedArrows?: StepView[];
  /** Whether to draw the way that White travels. */
  route?: boolean;
  /** For a lesson: the places that its text speaks of. It has numbers, whatever the setting. */
  lit?: number[];
  /** For setting up a position: any place can be tapped, and any checker dragged. */
  editor?: BoardEditor;
  /** A picture, not something to play on. */
  still?: boolean;
  /** A decoration, with no numbers and no description. */
  plain?: boolean;
  /** Side 0 has the dark checkers. */
  dark?: boolean;
  /** A look to preview, in place of the one that is worn. */
  look?: Look;
  /** Called when a finger or the mouse presses the board while no play is being staged. */
  onTap?(): void;
}

/** While the page is being laid out, the room can be too small to hold any board. */
const SMALLEST_ROOM_PX = 60;

export function Board(props: Props) {
  const room = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const { corner, numbers } = preferences.value;
  const numbered = (numbers || props.lit !== undefined) && !props.plain;
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const hasRoom = width > SMALLEST_ROOM_PX && height > SMALLEST_ROOM_PX;
  const withReserves = hasReserves(props.board.stacks);
  const geometry = useMemo(
    () => hasRoom && new Geometry(width, height, corner, numbered, withReserves),
    [width, height, corner, numbered, withReserves],
  );
  return (
    <div class="board-room" ref={room} dir="ltr">
      {/* A new key on resizing keeps the checkers from sliding to their new spots. */}
      {geometry && (
        <SizedBoard
          key={`${width}:${height}:${withReserves}`}
          {...props}
          geometry={geometry}
          numbered={numbered}
        />
      )}
    </div>
  );
}

function SizedBoard(props: Props & { geometry: Geometry; numbered: boolean }) {
  const { board, geometry, stagedPlay, dice, still, editor, side = 0, marks = [] } = props;
  const gestures = useMemo(() => new Gestures(), [stagedPlay]);
  const stacks = stagedPlay?.stacks.value ?? board.stacks;
  // A dropped checker stays under the finger until the edit has come back as new stacks.
  const drag = useMemo(() => new EditorDrag(), [editor && stacks.join()]);
  const numbers = board.numbers[props.numbering ?? side] ?? [];
  const targets = [...(stagedPlay?.targets.value.keys() ?? [])];
  const layer = { geometry, stacks };
  const selected = stagedPlay?.selected.value ?? null;
  // The last play makes way for the player's own, and for a hint.
  const isStaging = selected !== null || Boolean(stagedPlay?.made.value.length);
  const hasTrail = marks.length > 0 && !isStaging && !props.arrows?.length;
  const art = artOf((props.look ?? worn.value).board);
  const wood = useMemo(() => <Wood geometry={geometry} art={art} />, [geometry, art]);
  const numerals = useMemo(
    () => <Numbers geometry={geometry} numbers={numbers} />,
    [geometry, numbers.join()],
  );
  const swapDice = () => {
    if (stagedPlay) stagedPlay.swapped.value = !stagedPlay.swapped.value;
  };

  function spotOf(event: PointerEvent): Point {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }
  const handlers = stagedPlay && {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return; // only the main button
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      gestures.down(stagedPlay, geometry, event.pointerId, spotOf(event));
    },
    onPointerMove: (event: PointerEvent) =>
      gestures.move(stagedPlay, event.pointerId, spotOf(event)),
    onPointerUp: (event: PointerEvent) =>
      gestures.up(stagedPlay, geometry, event.pointerId, spotOf(event)),
    onPointerCancel: () => gestures.cancel(),
    // The mouse events that follow a tap would delay its frame. Only the dice need their click.
    onTouchEnd(event: TouchEvent) {
      const isOnDice = (event.target as Element).closest(".dice") !== null;
      if (event.cancelable && !isOnDice) event.preventDefault();
    },
  };
  const editingHandlers = editor && {
    onPointerDown(event: PointerEvent) {
      if (event.button === 0) drag.down(stacks, geometry, event.pointerId, spotOf(event));
    },
    onPointerMove(event: PointerEvent) {
      // Capturing the pointer any sooner would keep a tap from its place's button.
      const isDragging = drag.move(event.pointerId, spotOf(event));
      if (isDragging) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerUp: (event: PointerEvent) => drag.up(editor, geometry, event.pointerId, spotOf(event)),
    onPointerCancel: () => drag.cancel(),
  };
  function onClick(event: MouseEvent) {
    const isFromPointer = event.detail > 0;
    if (isFromPointer && !stagedPlay) props.onTap?.();
  }
  const held = editor ? drag.held : gestures.held;
  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  function preventFling(event: TouchEvent) {
    if (held.peek() && event.cancelable) event.preventDefault();
  }
  const described = () =>
    stacks.flatMap((stack, place) => (stack ? [describePlace(stack, place, numbers, side)] : []));
  const accessibleRole = still
    ? { role: "img" as const, "aria-label": props.plain ? t("board.name") : described().join("; ") }
    : { role: "group" as const, "aria-label": t("board.name") };

  return (
    <div
      class={classNames("board", geometry.portrait ? "portrait" : "landscape", {
        reversed: props.dark,
        live: !still && !editor,
        editable: editor !== undefined,
        look: props.look !== undefined,
      })}
      style={{
        ...props.look?.style,
        width: `${geometry.width}px`,
        height: `${geometry.height}px`,
        "--checker": `${geometry.checker}px`,
        "--slab": `${geometry.slab}px`,
        "--lane": `${geometry.lane}px`,
      }}
      {...accessibleRole}
      {...handlers}
      {...editingHandlers}
      {...(props.onTap && { onClick })}
      onTouchMove={still ? undefined : preventFling}
    >
      {wood}
      {props.numbered && numerals}
      {dice && dice.side !== null && <PlainFelt geometry={geometry} side={dice.side} />}
      {props.ladder && <PlainFelt geometry={geometry} side={halfOfLadder(props.ladder)} />}
      <Tints {...layer} targets={[...targets, ...(props.lit ?? [])]} />
      {board.cube && <Cube side={side} geometry={geometry} cube={board.cube} />}
      <Checkers
        {...layer}
        sources={stagedPlay?.sources.value ?? []}
        selected={selected ?? drag.source.value ?? editor?.selected ?? null}
        held={held}
      />
      <Rings {...layer} moves={stagedPlay?.targets.value} side={side} />
      {hasTrail && <Trail {...layer} steps={marks} />}
      <Arrows
        geometry={geometry}
        stacks={props.arrowsFrom ?? stacks}
        steps={props.arrows}
        played={props.playedArrows}
      />
      {props.route && <Route geometry={geometry} />}
      {!still && (
        <Places
          {...layer}
          numbers={numbers}
          ownNumbers={board.numbers[side] ?? []}
          side={side}
          stagedPlay={stagedPlay}
          onPlace={editor?.onTap}
        />
      )}
      {props.ladder && <Ladder geometry={geometry} rungs={props.ladder} />}
      {dice && (
        <Dice
          key={dice.id}
          isStill={still || editor !== undefined}
          geometry={geometry}
          dice={stagedPlay ? { ...dice, ...diceOf(stagedPlay) } : dice}
          swapped={stagedPlay?.swapped.value ?? false}
          onSwap={stagedPlay && preferences.value.oneTap ? swapDice : undefined}
        />
      )}
      {stagedPlay && <RefusalNote geometry={geometry} stagedPlay={stagedPlay} />}
    </div>
  );
}

/** The turn's dice, and those of them that are still to be played. */
function diceOf({ turn, node }: StagedPlay): Pick<Throw, "all" | "left"> {
  return { all: turn.nodes[0]?.dice, left: node.value.dice };
}

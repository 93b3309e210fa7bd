// A play that is staged but not confirmed. It only walks the graph of steps that Python sent: it knows no rules.
import { batch, computed, signal } from "@preact/signals";
import type { Node, StepView, TurnView } from "../worker/messages";
import { afterSteps } from "./stacks";

/** One checker's move by one die or several, and the node that it leads to. */
export interface Move {
  steps: StepView[];
  node: number;
}

export interface StagedPlayEvents {
  moved(move: Move): void;
  /** The player tried an illegal move. With no `target`, the checker cannot move at all. */
  refused(source: number, target: number | null): void;
}

const contactCount = ({ steps }: Move) =>
  steps.filter((step) => step.sends !== null || step.pins).length;

const pipCount = ({ steps }: Move) => steps.reduce((sum, { die }) => sum + die, 0);

/** Of two ways to one place: fewer dice, then no hit on the way, then the smaller die. */
function isPlainer(a: Move, b: Move): boolean {
  if (a.steps.length !== b.steps.length) return a.steps.length < b.steps.length;
  if (contactCount(a) !== contactCount(b)) return contactCount(a) < contactCount(b);
  return pipCount(a) < pipCount(b);
}

/** A step that can be made from a node, and the node that it leads to. */
interface Edge {
  step: StepView;
  node: number;
}

/** Why an attempt at a place was refused, in words. */
export interface Refusal {
  place: number;
  text: string;
}

export class StagedPlay {
  /** The moves so far. Undo takes back one of them. */
  readonly made = signal<Move[]>([]);
  /** The place whose top checker has been picked up. */
  readonly selected = signal<number | null>(null);
  /** In one-tap input, the lower die plays first. */
  readonly swapped = signal(false);
  /** It stays on the board until the player tries something else. */
  readonly refusal = signal<Refusal | null>(null);
  readonly nodeIndex = computed(() => this.made.value.at(-1)?.node ?? 0);
  readonly node = computed(() => this.turn.nodes[this.nodeIndex.value] as Node);
  readonly steps = computed(() => this.made.value.flatMap((move) => move.steps));
  /** The board after the staged steps. */
  readonly stacks = computed(() => afterSteps(this.start, this.steps.value));
  /** The places from which a checker can move next. */
  readonly sources = computed(() => [
    ...new Set(this.edgesFrom(this.nodeIndex.value).map(({ step }) => step.source)),
  ]);
  /** The places that the selected checker can go to, each with its move. */
  readonly targets = computed(() => this.movesFrom(this.selected.value));

  /** The last move once more, if another checker can make it. */
  readonly repetition = computed(() => {
    const steps = this.made.value.at(-1)?.steps ?? [];
    const target = steps.at(-1)?.target;
    return target === undefined ? undefined : this.movesFrom(steps[0]?.source ?? null).get(target);
  });

  constructor(
    readonly turn: TurnView,
    private readonly start: string[],
    readonly events: StagedPlayEvents,
  ) {}

  /** Picks up the top checker of a place, or with null puts it down. */
  select(place: number | null) {
    batch(() => {
      this.refusal.value = null;
      this.selected.value = place;
    });
  }

  /** Moves the selected checker to one of its targets. */
  moveTo(target: number) {
    const move = this.targets.value.get(target);
    if (move) this.make(move);
  }

  /** One-tap input: moves a checker by the first die that it can play. */
  moveByFirstDie(source: number) {
    const lowerDieFirst = this.edgesFrom(this.nodeIndex.value)
      .filter(({ step }) => step.source === source)
      .sort((a, b) => a.step.die - b.step.die);
    const edge = this.swapped.value ? lowerDieFirst.at(0) : lowerDieFirst.at(-1);
    if (edge) this.make({ steps: [edge.step], node: edge.node });
  }

  /** Makes the last move again, with the next checker. */
  repeat() {
    if (this.repetition.value) this.make(this.repetition.value);
  }

  /** Stages steps that Python has suggested, as one move. */
  stage(steps: StepView[]) {
    let node = this.nodeIndex.value;
    for (const { source, die } of steps) {
      const edge = this.edgesFrom(node).find(
        ({ step }) => step.source === source && step.die === die,
      );
      if (!edge) return;
      node = edge.node;
    }
    this.make({ steps, node });
  }

  /** Takes back the last move, or the last few, and puts a selected checker down. */
  undo(moves = 1) {
    batch(() => {
      this.select(null);
      this.made.value = this.made.value.slice(0, -moves);
    });
  }

  /** Takes back the whole play. */
  undoAll() {
    this.undo(this.made.value.length);
  }

  private make(move: Move) {
    batch(() => {
      this.select(null);
      this.made.value = [...this.made.value, move];
    });
    this.events.moved(move);
  }

  private edgesFrom(nodeIndex: number): Edge[] {
    const edges = this.turn.nodes[nodeIndex]?.edges ?? [];
    return edges.map(([step, node]) => ({ step: this.turn.steps[step] as StepView, node }));
  }

  /** Each place that the checker on `source` can reach, with the plainest way there. */
  private movesFrom(source: number | null): Map<number, Move> {
    const moves = new Map<number, Move>();
    const walk = (from: number, soFar: Move) => {
      for (const { step, node } of this.edgesFrom(soFar.node)) {
        if (step.source !== from) continue;
        const move = { steps: [...soFar.steps, step], node };
        const rival = moves.get(step.target);
        if (!rival || isPlainer(move, rival)) moves.set(step.target, move);
        walk(step.target, move);
      }
    };
    if (source !== null) walk(source, { steps: [], node: this.nodeIndex.value });
    return moves;
  }
}

// What a lesson shows at each moment.
import type { Throw } from "../board/Dice";
import type { Rung } from "../board/Ladder";
import type { StagedPlay } from "../board/stagedPlay";
import type { BoardView, CubeView, DoubleToName, StepView } from "../worker/messages";

export interface Choice {
  /** The key of the button's text. */
  label: string;
  /** Without it the button is shown, but cannot be used yet. */
  run?(): void;
}

/** What the screen shows at one moment of a lesson. */
export interface Moment {
  prompt?: string;
  /** A smaller line under the prompt. */
  note?: string;
  /** Whether the prompt says that the task is done. */
  isDone?: boolean;
  /** The main choice comes last. */
  choices: Choice[];
  /** It is there once the dice have been rolled. */
  stagedPlay?: StagedPlay;
  arrows?: StepView[];
  cube?: CubeView;
  /** The board, once it is no longer the one that the lesson began with. */
  board?: BoardView;
  dice?: Throw;
  ladder?: Rung[];
  /** The steps of a play that the opponent has just made. */
  marks?: StepView[];
  /** The doubles that can be named, in place of the choices. */
  naming?: { doubles: DoubleToName[]; onName(die: number): void };
}

/** Gives the present moment. It reads signals, so a component that calls it follows the lesson. */
export type Task = () => Moment;


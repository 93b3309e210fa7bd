// Generated from tavla.app by `make types`. Do not edit.

/** A sentence for the page to translate. */
export interface Note {
  key: string;
  values: Record<string, string | number>;
}

/** What a player chooses before a match. No `length` is unlimited play. */
export interface Setup {
  variant: string;
  length: number | null;
  options: Record<string, boolean | string>;
  start: string | null;
  level: string | null;
  names: [string, string];
}

/** One checker's step. A checker that it hits goes to `sends`; `pins` leaves it underneath. */
export interface StepView {
  source: number;
  target: number;
  die: number;
  sends: number | null;
  pins: boolean;
}

/** A moment within a turn. Each edge is an index into `steps` and one into `nodes`. */
export interface Node {
  dice: Array<number>;
  pips: [number, number];
  complete: boolean;
  edges: Array<[number, number]>;
}

/** A turn, written out so that it can be asked about later. */
export interface Position {
  variant: string;
  options: Record<string, boolean | string>;
  board: string;
  dice: [number, number];
  side: number;
}

/** Every way to stage a play, from `nodes[0]` on. A play that needs no thought is `obvious`. */
export interface TurnView {
  position: Position;
  steps: Array<StepView>;
  nodes: Array<Node>;
  obvious: Array<StepView> | null;
  reason: "forced" | "blocked" | "bearing_off" | null;
  blocked_by: string | null;
}

/** The cube. While `offered`, `value` is what it would become. */
export interface CubeView {
  value: number;
  owner: number | null;
  offered: boolean;
}

/** What stands on the board. `numbers[side][place]` is that side's number for a point. */
export interface BoardView {
  stacks: Array<string>;
  pips: [number, number];
  numbers: [Array<number>, Array<number>];
  cube: CubeView | null;
}

/** How one game ended. */
export interface GameSummary {
  variant: string;
  winner: number | null;
  value: number;
  points: number;
  ending: string;
}

/** The match screen. When `automatic`, the page sends the action "advance" unprompted. */
export interface View {
  id: string;
  seq: number;
  setup: Setup;
  variant: string;
  game_number: number;
  score: [number, number];
  crawford: boolean;
  board: BoardView;
  phase: "opening" | "roll" | "play" | "doubled" | "beavered" | "resigning" | "over";
  actor: number | null;
  dice: [number, number] | null;
  automatic: boolean;
  turn: TurnView | null;
  can_double: boolean;
  can_beaver: boolean;
  resign_values: Array<number>;
  offer: number;
  stake: number;
  ended: GameSummary | null;
  is_over: boolean;
  nets: Array<string>;
}

/** An event, as the page animates and announces it. */
export interface Happening {
  type: string;
  side: number | null;
  dice: [number, number] | null;
  play: string;
  steps: Array<StepView>;
  blocked_by: string | null;
}

/** A finished match as History and Profile need it. `faces[side]` counts ones to sixes. */
export interface Summary {
  id: string;
  setup: Setup;
  started: string | null;
  score: [number, number];
  winner: number | null;
  faces: [Array<number>, Array<number>];
  doubles: [number, number];
  rolls: [number, number];
}

/** What is kept of a match once it is over. */
export interface Finished {
  summary: Summary;
  record: string;
}

/** The page stores `events`, and `finished` if there is one, before it shows anything. */
export interface Reply {
  events: Array<Record<string, unknown>>;
  happening: Happening | null;
  view: View;
  finished: Finished | null;
  notices: Array<Note>;
}

/** A new match. `header` holds its seal, and so never leaves the device while it runs. */
export interface Begun {
  header: Record<string, unknown>;
  view: View;
}

/** A match as this device stored it while it was played. */
export interface Saved {
  header: Record<string, unknown>;
  events: Array<Record<string, unknown>>;
}

/** A player's act. `steps` belong to "play" and `value` to "resign". */
export interface Action {
  type: "advance" | "roll" | "play" | "double" | "take" | "pass" | "beaver" | "resign" | "accept" | "refuse" | "forfeit" | "stop";
  steps: Array<StepView>;
  value: number;
}

/** The dice ledger, in hex. */
export interface LedgerView {
  commitment: string;
  seed: string | null;
  salt: string | null;
  player_seeds: [string, string];
  rolls: Array<[number, number]>;
}

/** A checked record. It is verified when there is no `difference`. */
export interface Report {
  summary: Summary;
  games: Array<GameSummary>;
  forfeited: boolean;
  difference: Note | null;
  witnessed: boolean;
  ledger: LedgerView | null;
}

/** The board after one event of a replay. */
export interface Frame {
  happening: Happening | null;
  board: BoardView;
  variant: string;
  game_number: number;
  score: [number, number];
  ended: GameSummary | null;
}

/** A whole match, to step through. */
export interface ReplayView {
  setup: Setup;
  frames: Array<Frame>;
}

/** The contents of a profile file. */
export interface Imported {
  settings: Record<string, unknown>;
  matches: Array<Finished>;
}

/** One side's dice over all matches. `chance` is how often fair dice stray at least as far. */
export interface RollsView {
  faces: Array<number>;
  doubles: number;
  rolls: number;
  chance: number | null;
}

/** Matches against the computer in one variant. */
export interface Tally {
  variant: string;
  played: number;
  won: number;
}

/** The player's record against the computer, and both sides' dice. */
export interface ProfileView {
  tallies: Array<Tally>;
  rolls: [RollsView, RollsView];
}

/** An option of New Match. */
export interface HouseRule {
  key: string;
  values: Array<boolean | string>;
  usual: boolean | string;
  unlimited_only: boolean;
}

/** A section of the Codex and a step of the first match. `goals` are nodes of `turn`. */
export interface LessonView {
  topic: string;
  board: BoardView;
  turn: TurnView | null;
  play: string;
  steps: Array<StepView>;
  goals: Array<number>;
}

/** A variant or rotation that can be chosen. */
export interface VariantView {
  key: string;
  games: Array<string>;
  nets: Array<string>;
  house_rules: Array<HouseRule>;
  board: BoardView;
}

/** What the page needs before Python has started. It is written when the site is built. */
export interface Catalogue {
  variants: Array<VariantView>;
  levels: Array<string>;
  lengths: Array<number>;
  longest: number;
  longest_name: number;
  largest_record: number;
  largest_profile: number;
  first_setups: Record<string, Setup>;
}

export interface Commands {
  act: { given: { match: string; seq: number; action: Action; seed: number }; value: Reply };
  begin: { given: { setup: Setup; entropy: string; phrase: string; started: string }; value: Begun };
  check: { given: { file: Uint8Array; saved: Saved | null }; value: Report };
  export_profile: { given: { settings: Record<string, unknown>; records: Array<string> }; value: string };
  foresee: { given: { match: string; seq: number }; value: Reply };
  import_profile: { given: { file: Uint8Array }; value: Imported };
  open: { given: { saved: Saved }; value: View };
  preview: { given: { setup: Setup }; value: BoardView };
  profile: { given: { matches: Array<Summary> }; value: ProfileView };
  replay: { given: { file: Uint8Array }; value: ReplayView };
  seal: { given: { entropy: string }; value: string };
  why: { given: { position: Position; staged: Array<StepView>; source: number; target: number | null }; value: string };
}

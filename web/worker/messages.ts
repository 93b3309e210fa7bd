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
  studies: Array<Record<string, unknown>>;
  puzzles: Array<Record<string, unknown>>;
  career: Record<string, unknown> | null;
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

/** A table of the career. */
export interface TableView {
  key: string;
  stake: number;
  opponent: string;
  opens_at: number;
}

/** What the page needs before Python has started. It is written when the site is built. */
export interface Catalogue {
  variants: Array<VariantView>;
  levels: Array<string>;
  tables: Array<TableView>;
  lengths: Array<number>;
  longest: number;
  longest_name: number;
  largest_record: number;
  largest_profile: number;
  largest_file: number;
  first_setups: Record<string, Setup>;
}

/** The cube as the mover sees it. */
export interface QueryCube {
  value: number;
  owner: "centre" | "mover" | "opponent";
}

/** The points that each side needs. */
export interface QueryScore {
  mover_away: number;
  opponent_away: number;
  crawford: boolean;
}

/** A position to ask about, in the form of a `tavla hint` request. */
export interface Query {
  variant: string;
  options: Record<string, boolean | string>;
  board: string;
  dice: [number, number] | null;
  cube: QueryCube | null;
  match: QueryScore | null;
  starter: string;
}

/** Cumulative chances. */
export interface ChancesView {
  win: number;
  win_gammon: number;
  win_backgammon: number;
  lose_gammon: number;
  lose_backgammon: number;
}

/** A candidate play. */
export interface PlayView {
  result: string;
  notation: string;
  equity: number;
  plies: number;
  chances: ChancesView;
}

/** The right cube action, and the equity of each. */
export interface CubeAction {
  double: boolean;
  take: boolean;
  may_double: boolean;
  no_double: number;
  double_take: number | null;
  double_pass: number | null;
  chances: ChancesView;
}

/** The engine's view of a position: `plays` if it has dice, and otherwise `cube`. */
export interface Verdict {
  plays: Array<PlayView>;
  cube: CubeAction | null;
}

/** One judged decision. `equity` is White's; `made` is notation or a cube action. */
export interface DecisionView {
  plays: Array<PlayView>;
  cube: CubeAction | null;
  game: number;
  move: number;
  side: number;
  kind: "play" | "double" | "take";
  position: Query;
  made: string;
  loss: number;
  grade: "good" | "error" | "blunder";
  counts: boolean;
  luck: number;
  equity: number;
  reason: Note | null;
}

/** One side's figures. */
export interface RatingView {
  pr: number | null;
  play_pr: number | null;
  cube_pr: number | null;
  errors: number;
  blunders: number;
  luck: number;
}

/** What a match file holds. Its `id` comes from its contents. */
export interface Study {
  id: string;
  players: [string, string];
  variant: string;
  length: number | null;
  score: [number, number];
  games: number;
  warnings: Array<Note>;
  nets: Array<string>;
}

/** One game's decisions, and the ratings over every game reviewed so far. */
export interface ReviewedGame {
  decisions: Array<DecisionView>;
  ratings: Array<RatingView>;
}

/** A position and a play on it. The IDs are given for backgammon alone. */
export interface Diagram {
  board: BoardView;
  steps: Array<StepView>;
  ids: Array<string>;
  nets: Array<string>;
  has_cube: boolean;
}

/** A hint: what to say, and any arrows. */
export interface Advice {
  note: Note;
  steps: Array<StepView>;
}

/** A rollout so far. It is handed back to be taken further. */
export interface RolloutView {
  trials: number;
  equity: number;
  standard_error: number;
  squares: number;
}

/** A play to find, or where there is a `cube`, a cube action. */
export interface PuzzleView {
  lesson: LessonView;
  cube: CubeAction | null;
}

/** A puzzle's run of right answers, and the minutes until it comes back. */
export interface Due {
  streak: number;
  minutes: number;
}

/** The `ware` of a theme's definition file. One with no price is everybody's. */
export interface Ware {
  kind: "board" | "checkers" | "dice";
  currency: "coins" | "gems" | "pass";
  price: number;
}

/** Milliseconds since 1970, and the minutes by which local time is ahead of UTC. */
export interface Moment {
  time: number;
  offset: number;
}

/** Something bought. A pass runs from `time`, or from the end of the pass before it. */
export interface Grant {
  time: number;
  gems: number;
  pass_days: number;
  no_ads: boolean;
  refunded: boolean;
}

/** What every command of the career is given. `finished` holds the records of seated matches. */
export interface Arrival {
  state: Record<string, unknown> | null;
  now: Moment;
  wares: Record<string, Ware>;
  has_store: boolean;
  finished: Record<string, string>;
}

/** A command. `key` names its table, variant, theme or reward, and `match` its match. */
export interface Request {
  type: "visit" | "claim" | "sit" | "gauntlet" | "buy" | "pass" | "review" | "ad" | "grants";
  key: string;
  match: string;
  opponent: string;
  grants: Record<string, Grant>;
}

/** Coins, gems and XP. */
export interface AmountView {
  coins: number;
  gems: number;
  xp: number;
}

/** An entry of the ledger. A mission's or an achievement's has its `deed` and `target`. */
export interface Payment {
  cause: string;
  amount: AmountView;
  deed: string | null;
  target: number;
}

/** A mission or an achievement. */
export interface GoalView {
  cause: string;
  deed: string;
  target: number;
  count: number;
  reward: AmountView;
}

/** One rung of the gauntlet. */
export interface Rival {
  name: string;
  manner: string;
  level: string;
}

/** `rung` opponents have been beaten, in a try that is alive while it has a `variant`. */
export interface GauntletView {
  ladder: Array<Rival>;
  rung: number;
  variant: string | null;
  cost: number;
  jackpot: number;
  is_won: boolean;
}

/** `taken` of the week's `rewards`, which are coins, have been claimed. */
export interface StreakView {
  days: number;
  taken: number;
  rewards: Array<number>;
  has_claimed: boolean;
}

/** A theme as this player finds it. */
export interface WareView {
  price: number;
  is_owned: boolean;
}

/** The pass and the allowances. No `reviews_left` is unlimited. */
export interface PerksView {
  pass_until: number | null;
  pass_gems: number;
  reviews_left: number | null;
  is_ad_free: boolean;
  ads_left: number;
  ad_coins: number;
}

/** All that the career's screens show. `level_xp` is how far the level has come, of how much. */
export interface CareerView {
  balance: AmountView;
  level: number;
  level_xp: [number, number];
  seats: Record<string, string>;
  streak: StreakView;
  gauntlet: GauntletView;
  missions: Array<GoalView>;
  achievements: Array<GoalView>;
  wares: Record<string, WareView>;
  featured: string;
  worn: Array<string>;
  perks: PerksView;
  latest: Array<Payment>;
}

/** The page stores all of it at once. `receipts` say what each settled match paid. */
export interface CareerReply {
  state: Record<string, unknown>;
  view: CareerView;
  receipts: Record<string, Array<Payment>>;
}

export interface Commands {
  act: { given: { match: string; seq: number; action: Action; seed: number }; value: Reply };
  analyse: { given: { position: Query }; value: Verdict };
  begin: { given: { setup: Setup; entropy: string; phrase: string; started: string }; value: Begun };
  career: { given: { arrival: Arrival; request: Request }; value: CareerReply };
  check: { given: { file: Uint8Array; saved: Saved | null }; value: Report };
  convert: { given: { file: Uint8Array; extension: string }; value: string };
  diagram: { given: { position: Query; side: number; result: string | null }; value: Diagram };
  edit: { given: { position: Query; place: number; side: number | null }; value: Query };
  export_profile: { given: { settings: Record<string, unknown>; records: Array<string>; studies: Array<Record<string, unknown>>; puzzles: Array<Record<string, unknown>>; career: Record<string, unknown> | null }; value: string };
  foresee: { given: { match: string; seq: number }; value: Reply };
  hint: { given: { match: string; seq: number }; value: Advice };
  import_profile: { given: { file: Uint8Array }; value: Imported };
  merge_career: { given: { arrival: Arrival; other: Record<string, unknown> }; value: CareerReply };
  open: { given: { saved: Saved }; value: View };
  preview: { given: { setup: Setup }; value: BoardView };
  profile: { given: { matches: Array<Summary> }; value: ProfileView };
  puzzle: { given: { position: Query; is_doubled: boolean }; value: PuzzleView };
  read_position: { given: { text: string; position: Query }; value: Query };
  replay: { given: { file: Uint8Array }; value: ReplayView };
  review: { given: { file: Uint8Array; game: number; quick: boolean }; value: ReviewedGame };
  roll_out: { given: { position: Query; result: string | null; so_far: RolloutView | null; trials: number }; value: RolloutView };
  schedule: { given: { streak: number; solved: boolean }; value: Due };
  seal: { given: { entropy: string }; value: string };
  set_up: { given: { variant: string }; value: Query };
  study: { given: { file: Uint8Array }; value: Study };
  tutor: { given: { match: string; seq: number; steps: Array<StepView> }; value: DecisionView | null };
  why: { given: { position: Position; staged: Array<StepView>; source: number; target: number | null }; value: string };
}

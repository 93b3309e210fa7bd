// Sentences about matches, put together from the catalogue.

import { catalogue, hasOptions, variantOf } from "../worker/catalogue";
import type { EventView, GameSummary, MoveEventView, Setup, Summary } from "../worker/messages";
import { hostOf } from "./characters";
import { diceText, playedDice } from "./dice";
import { causeOfEnd, hasNamedValue } from "./endings";
import { playText } from "./figures";
import { has, isolated, locale, ltr, t } from "./index";

/** The name of a level, or of the nearest one with its strength. */
export function levelName(level: string): string {
  if (catalogue.levels.includes(level)) return t(`level.${level}`);
  const nearest = catalogue.levels[Math.round(Number(level))];
  return nearest ? `${t(`level.${nearest}`)} ${level}` : level;
}

/** The messages for the names that the app gives by itself. */
const USUAL_NAMES = new Map([
  ["Player", "side.you"],
  ["White", "side.white"],
  ["Black", "side.black"],
]);
const COMPUTER_SIDE = 1;
/** A game that is worth more than this has no name of its own. */
const HIGHEST_NAMED_VALUE = 3;

/** A name from the server, which stores one English word in place of each that it has erased. */
export const onlineName = (name: string) => (name === "(deleted)" ? t("side.deleted") : name);

/** A name from a record. The ones that the app gives by itself are translated.
 * A person who is called Computer keeps his name, unless the caller says that he may be ours. */
export function usualName(name: string, mayBeComputer = false): string {
  if (mayBeComputer && name === "Computer") return t("side.computer");
  const key = USUAL_NAMES.get(name);
  return key ? t(key) : onlineName(name);
}

/** What stands beside an online player's name, if anything does. */
export type NameMark = "guest" | "bot" | undefined;

/** A program is marked as one, whether or not it is a guest too. */
export function nameMarkOf(player?: { is_guest?: boolean; is_bot?: boolean }): NameMark {
  if (player?.is_bot) return "bot";
  return player?.is_guest ? "guest" : undefined;
}

/** A name as plain text, with its mark. */
export const markedName = (name: string, mark: NameMark) =>
  mark ? t(`${mark}.named`, { name: isolated(name) }) : onlineName(name);

/** A set-up, with what sentences about its players also need to know. */
export type NarratedSetup = Setup & {
  /** The reader is not taken for one of the players, so nobody is "you". */
  isNeutral?: boolean;
  /** For each side, the mark of its online player. */
  marks?: NameMark[];
};

/** Whether these are the two names of a match against this app. An imported one has no level. */
export const areOwnNames = ([first, second]: string[]) =>
  first === "Player" && second === "Computer";

/** What a side is called on the screen. The computer goes by its character or its level's host. */
export function playerName({ level, names, isNeutral }: NarratedSetup, side: number) {
  const name = names[side] ?? "";
  if (isNeutral && name === "Player") return t("side.player");
  const isComputer = level && side === COMPUTER_SIDE;
  if (!isComputer) return usualName(name, areOwnNames(names));
  if (has(`character.${name}`)) return t(`character.${name}`);
  if (isNeutral) return usualName(name, true);
  const host = hostOf(level);
  return host ? t(`host.${host}`) : levelName(level);
}

/** A guest who faces a name's owner is marked even in sentences, since he may be his namesake. */
function markInSentences({ marks = [] }: NarratedSetup, side: number): NameMark {
  const opponent = 1 - side;
  return marks[side] === "guest" && marks[opponent] !== "guest" ? "guest" : undefined;
}

/** The score to show. As on the server, whoever wins a match that ends early has its length. */
export function finalScore({ setup, score, winner }: Pick<Summary, "setup" | "score" | "winner">) {
  const length = setup.length ?? 0;
  return score.map((points, side) => (side === winner ? Math.max(points, length) : points));
}

/** Values for a message that reads differently about "you" and about a named player. */
export function subject(setup: NarratedSetup, side: number) {
  const isReader = setup.names[side] === "Player" && !setup.isNeutral;
  const name = markedName(playerName(setup, side), markInSentences(setup, side));
  return { who: isReader ? "you" : "other", name: isolated(name) };
}

/** A match's length in words. `null` is unlimited play. */
export const lengthName = (length: number | null) =>
  length === null ? t("length.unlimited") : t("length.points", { count: length });

/** The variant, any named rules or counting, the length, and the computer's level if it plays. */
export function setupLine(setup: Setup) {
  const { variant, length, level, options } = setup;
  const ruleSets = variantOf(variant).rule_sets.filter((set) => hasOptions(setup, set.options));
  const ruleNames = ruleSets.map(({ key }) => t(`rule_set.${key}`));
  if (options.scoring === "checkers") ruleNames.push(t("option.scoring"));
  const parts = [t(`variant.${variant}`), ...ruleNames, lengthName(length)];
  if (level) parts.push(levelName(level));
  return parts.join(t("separator"));
}

/** Who won a match, or that it ended level. */
export const verdict = (setup: Setup, winner: number | null) =>
  winner === null ? t("result.level") : t("result.wins", subject(setup, winner));

/** "Gammon", "Mars", "Koks" and so on, as the variant's players say it. */
export const valueName = (variant: string, value: number) =>
  t(`value.${Math.min(value, HIGHEST_NAMED_VALUE)}`, { variant });

/** Who won a game, and how many points. */
export function gameLine(setup: Setup, { winner, points }: GameSummary) {
  if (winner === null) return t("game.drawn");
  return t("game.won", { ...subject(setup, winner), count: points });
}

/** What ended a game, after the name of its value if that is more than a single win. */
export function howItEnded(game: GameSummary) {
  const cause = causeOfEnd(game);
  return hasNamedValue(game)
    ? `${valueName(game.variant, game.value)}${t("separator")}${cause}`
    : cause;
}

function openingLine(setup: Setup, dice: [number, number]) {
  const [white, black] = dice;
  const starter = white > black ? 0 : 1;
  const values = { ...subject(setup, starter), dice: ltr(dice.join("-")) };
  return t(white === black ? "said.tie" : "said.opening", values);
}

/** The message for a play, and how many checkers it hits or pins. Notation has only a star for that. */
function kindOfPlay({ steps, pins_mother }: MoveEventView) {
  if (pins_mother) return { key: "said.pin_mother", count: 1 };
  const hits = steps.filter(({ sends }) => sends !== null).length;
  const pins = steps.filter((step) => step.pins).length;
  if (hits > 0) return { key: "said.hit", count: hits };
  return { key: pins > 0 ? "said.pin" : "said.move", count: pins };
}

function moveLine(setup: Setup, move: MoveEventView) {
  const { side, play, blocked_by, sequel } = move;
  const values = { ...subject(setup, side), dice: ltr(playedDice(move)) };
  // What comes of it matters more than the rule, and the caption has no room for both.
  if (blocked_by && sequel) return t("said.blocked", values);
  if (blocked_by) return `${t("said.blocked", values)} ${t(`rule.${blocked_by}`)}`;
  const { key, count } = kindOfPlay(move);
  return t(key, { ...values, count, play: playText(play) });
}

/** An event in words, for the caption and for screen readers. */
export function eventLine(setup: Setup, event: EventView): string {
  switch (event.type) {
    case "next_game":
      return t("said.next_game");
    case "opening":
      return openingLine(setup, event.dice);
    case "roll":
      return t("said.roll", { ...subject(setup, event.side), dice: diceText(event.dice) });
    case "move":
      return moveLine(setup, event);
    case "name_double": {
      const dice = diceText([event.die, event.die]);
      return t("said.name_double", { ...subject(setup, event.side), dice });
    }
    default:
      return t(`said.${event.type}`, subject(setup, event.side));
  }
}

/** The date and time of day of an ISO string, or nothing if it cannot be read. */
export function dateName(iso: string | null): string {
  const date = new Date(iso ?? "");
  if (Number.isNaN(date.getTime())) return "";
  return date.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** The date and time of day of a moment that is given in milliseconds since 1970. */
export const timeName = (time: number) => dateName(new Date(time).toISOString());

/** The same moment's date alone. */
export const dayName = (time: number) =>
  new Date(time).toLocaleDateString(locale(), { dateStyle: "long" });

const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number with so many decimal places, and the language's own decimal mark. */
export function decimal(value: number, places: number) {
  // Making a format takes far longer than using one, and a table has a hundred numbers.
  const key = `${locale()}:${places}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(locale(), {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
      useGrouping: false,
    });
  numberFormats.set(key, format);
  return format.format(value);
}

/** Like `decimal`, with a sign in front. A number that rounds to zero gets a plus. */
export function signed(value: number, places = 3) {
  const rounded = Number(value.toFixed(places));
  const sign = rounded < 0 ? "−" : "+";
  return sign + decimal(Math.abs(value), places);
}

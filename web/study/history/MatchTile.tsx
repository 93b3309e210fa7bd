// What History shows of one match.
import { has, isolated, locale, ltr, t } from "../../locales";
import { pairText } from "../../locales/figures";
import {
  dateName,
  finalScore,
  lengthName,
  playerName,
  setupLine,
  verdict,
} from "../../locales/phrases";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import type { MatchFacts, StoredStudy, Summary } from "../../worker/messages";
import { eventAndPlace, playedOn } from "../matchDetails";
import { prText } from "../review/words";
import type { ListedMatch } from "./listedMatches";
import { folded } from "./search";

const SIDES = [0, 1];

/** A profile from a later release may name a variant that this one lacks. */
const variantName = (key = "") => (has(`variant.${key}`) ? t(`variant.${key}`) : key);

const faultsLine = (facts?: MatchFacts) =>
  facts?.faults ? t("history.faults.count", { count: facts.faults }) : "";

function importedLines({ facts, date }: StoredStudy) {
  const when = (facts && playedOn(facts)) || t("history.added", { date: playedOn({ date }) });
  if (!facts) return [when];
  const setup = `${variantName(facts.variant)}${t("separator")}${lengthName(facts.length)}`;
  const where = eventAndPlace(facts).join(t("separator"));
  return [faultsLine(facts), setup, where, when].filter(Boolean);
}

const playedLines = ({ setup, started }: Summary) => [setupLine(setup), dateName(started)];

/** A name for a match that tells it from its neighbours, for whoever cannot see its tile. */
export function matchName({ copy, study }: ListedMatch): string {
  if (copy) return [verdict(copy.setup, copy.winner), ...playedLines(copy)].join(", ");
  return study ? [study.title, ...importedLines(study)].join(", ") : "";
}

const searchedWords = new WeakMap<ListedMatch, string>();

const DAY_STYLES: Intl.DateTimeFormatOptions[] = [
  { dateStyle: "medium" },
  { dateStyle: "long" },
  { year: "numeric", month: "long" },
];
const dayFormats = new Map<string, Intl.DateTimeFormat[]>();

/** A match's day as its tile writes it, with the month in full, and in the form 2026-03-14. */
function daySpellings({ time, source }: ListedMatch) {
  if (!time) return [];
  // A file's day is the same in every time zone.
  const timeZone = source === "file" ? "UTC" : undefined;
  const key = `${locale()}:${timeZone}`;
  const formats =
    dayFormats.get(key) ??
    DAY_STYLES.map((style) => new Intl.DateTimeFormat(locale(), { ...style, timeZone }));
  dayFormats.set(key, formats);
  const [isoDay] = new Date(time).toISOString().split("T");
  return [isoDay, ...formats.map((format) => format.format(time))];
}

/** All that a search can find a match by. */
export function wordsOf(match: ListedMatch): string {
  const known = searchedWords.get(match);
  if (known !== undefined) return known;
  const { copy, online, study, variant } = match;
  const parts = [
    ...(copy ? SIDES.map((side) => playerName(copy.setup, side)) : [study?.title]),
    ...(online?.players ?? []),
    ...(study?.facts ? eventAndPlace(study.facts) : []),
    variantName(variant),
    faultsLine(study?.facts),
    ...daySpellings(match),
  ];
  const words = folded(parts.join("\n"));
  searchedWords.set(match, words);
  return words;
}

/** The player's PR or, in a match between others, both sides' in the order of the score. */
function Pr({ match: { pr, study } }: { match: ListedMatch }) {
  const prs = pr === undefined ? (study?.prs ?? []) : [pr];
  if (prs.every((each) => each === null)) return null;
  return (
    <small class="tile-pr">
      {ltr("PR")} {pairText(prs.map(prText), " / ")}
    </small>
  );
}

function Figures({ match, score }: { match: ListedMatch; score?: number[] }) {
  return (
    <span class="tile-side">
      {score && <b class="tile-score">{pairText(score)}</b>}
      <Pr match={match} />
    </span>
  );
}

export function MatchTile({ match }: { match: ListedMatch }) {
  const { id, copy, online, study, outcome } = match;
  if (online) return <>{online.tile(copy !== undefined, <Pr match={match} />)}</>;
  const kind = outcome === "won" ? "won" : "";
  if (copy) {
    const help = study?.was_helped ? [t("history.helped")] : [];
    return (
      <Tile
        kind={kind}
        title={verdict(copy.setup, copy.winner)}
        note={[...playedLines(copy), ...help].join("\n")}
        onClick={() => go(`result/${id}`)}
      >
        <Figures match={match} score={finalScore(copy)} />
      </Tile>
    );
  }
  if (!study) return null;
  const title = study.facts ? study.facts.players.map(isolated).join(" – ") : study.title;
  return (
    <Tile
      kind={study.facts?.faults ? `${kind} faulty` : kind}
      title={title}
      note={importedLines(study).join("\n")}
      onClick={() => go(`review/${id}`)}
    >
      <Figures match={match} score={study.facts?.score} />
    </Tile>
  );
}

// One daily match as a list shows it.

import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { pairText } from "../../locales/figures";
import { verdict } from "../../locales/phrases";
import { classNames } from "../../ui/classNames";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { endingLine, narratedSetupOf } from "../history/endings";
import { namesForReader } from "../history/readerAsYou";
import { opponentName } from "../history/seatNames";
import type { DailyGame, MatchView } from "../httpTypes";
import { gameAndLength } from "../terms";
import { SHORT_TIME_MS, timeLeft } from "./timeLeft";
import "./daily.css";

const REDRAW_MS = 30_000;

function useDate() {
  const [, setRedraws] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setRedraws((count) => count + 1), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

function titleOf(match: MatchView) {
  const name = opponentName(match);
  return name ? isolated(name) : t("daily.open_table");
}

function ownScore({ side }: MatchView, score: number[]) {
  return pairText(side === 1 ? score.toReversed() : score);
}

/** A running match: who it is against, what it waits for, and for how long. */
export function RunningTile({ game: { match, task, score, due } }: { game: DailyGame }) {
  const leftMs = due - useDate();
  const isUrgent = task !== null && leftMs < SHORT_TIME_MS;
  const state = task ? t(`daily.task.${task}`) : t(`daily.waiting.${match.status}`);
  const lines = [
    `${state}${t("separator")}${t("daily.left", { time: timeLeft(leftMs) })}`,
    gameAndLength(match.terms),
  ];
  return (
    <Tile
      kind={classNames("daily-game", { "own-turn": task !== null, urgent: isUrgent })}
      title={titleOf(match)}
      note={lines.join("\n")}
      onClick={() => go(`table/${match.code}`)}
    >
      {match.status === "playing" && <b class="daily-score">{pairText(score)}</b>}
      <Icon name="next" />
    </Tile>
  );
}

function outcomeOf(match: MatchView) {
  const { ending } = match;
  if (ending?.winner == null) return t("online.no_result");
  if (ending.is_voided) return t("online.voided.title");
  const named = narratedSetupOf(match);
  const setup = { ...named, names: namesForReader(named.names, match.side) };
  const sentences = [verdict(setup, ending.winner), endingLine(setup, ending)];
  return sentences.filter(Boolean).join(t("separator"));
}

/** A match that has ended lately, perhaps while the player was away. */
export function FinishedTile({ match }: { match: MatchView }) {
  const { ending } = match;
  return (
    <Tile
      kind="daily-game"
      title={titleOf(match)}
      note={[outcomeOf(match), gameAndLength(match.terms)].join("\n")}
      onClick={() => go(`table/${match.code}`)}
    >
      {ending?.score && <b class="daily-score">{ownScore(match, ending.score)}</b>}
      <Icon name="next" />
    </Tile>
  );
}

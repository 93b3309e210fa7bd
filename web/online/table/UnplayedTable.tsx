// The screens of a table that has no board to show.
import { t } from "../../locales";
import { type NameMark, playerName, subject } from "../../locales/phrases";
import { clockFace, timeUntil } from "../../play/countdown";
import { useLoaded } from "../../ui/hooks";
import { PlayerName } from "../../ui/PlayerName";
import { Button, Page, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import type { OnlineView } from "../../worker/messages";
import { get } from "../api";
import { endingLine } from "../history/endings";
import { opponentInWords } from "../history/seatNames";
import type { EndingView } from "../httpTypes";
import { Invitation, ShareButton } from "../Invitation";
import { gameAndLength, termsLine } from "../terms";
import type { OnlineMatch } from "./onlineMatch";

interface WaitingProps {
  match: OnlineMatch;
  online: OnlineView;
}

/** Shows the host his invitation, until somebody joins or he closes the table. */
export function WaitingForJoiner({ match, online }: WaitingProps) {
  const path = `table/${match.code}`;
  const footer = (
    <div class="pair">
      <Button label={t("friend.close")} onClick={() => match.endMatch("forfeit")} />
      <ShareButton path={path} primary />
    </div>
  );
  return (
    <Page title={t("online")} footer={footer}>
      <div class="scoreline">
        <h2>{t("friend.waiting")}</h2>
        <p>{gameAndLength(online.terms)}</p>
        <small>{termsLine(online.terms)}</small>
      </div>
      <Invitation path={path} code={match.code}>
        {!online.terms.days && <small>{t("friend.free_to_go")}</small>}
      </Invitation>
    </Page>
  );
}

/** Tells the friend who has come that the host is elsewhere, and how long the table will wait. */
export function CallingTheHost({ match, online, marks }: WaitingProps & { marks: NameMark[] }) {
  const name = opponentInWords(online, marks);
  const leftMs = timeUntil(online.seeds_due ?? 0, match.now.value);
  const footer = <Button label={t("friend.leave")} onClick={() => match.endMatch("forfeit")} />;
  return (
    <Page title={t("online")} footer={footer}>
      <div class="scoreline">
        <h2>{t("friend.calling", { name })}</h2>
        <p>{gameAndLength(online.terms)}</p>
        <small>{termsLine(online.terms)}</small>
      </div>
      <div class="calling-the-host">
        <Progress label={t("online.awaited", { name })} />
        <p>{t("friend.calling.note", { name })}</p>
        <small>{t("friend.kept_for")}</small>
        <b role="timer">{clockFace(leftMs)}</b>
      </div>
    </Page>
  );
}

/** Explains a match that has ended with no record: aborted, void, or won by a walkover. */
export function NoResult({ online, marks }: { online: OnlineView; marks: NameMark[] }) {
  const { heading, note } = explanationOf(online, marks, useEnding(online));
  const { setup } = online.view;
  const [, opponent] = setup.names;
  const onward = online.tournament ? `tournament/${online.tournament}` : "online";
  const footer = (
    <Button primary label={t("gauntlet.continue")} onClick={() => go(onward, { replace: true })} />
  );
  return (
    <Page title={t("online")} footer={footer}>
      <div class="scoreline">
        <h2>{heading}</h2>
        {opponent && (
          <p>
            <PlayerName name={playerName(setup, 0)} mark={marks[0]} /> –{" "}
            <PlayerName name={playerName(setup, 1)} mark={marks[1]} />
          </p>
        )}
        <p>{gameAndLength(online.terms)}</p>
        <small>{note}</small>
        {online.is_unrevealed && <p class="problem">{t("online.unrevealed")}</p>}
      </div>
    </Page>
  );
}

/** Only the server knows whether the loser of a walkover was late or was withdrawn. */
function useEnding({ view, walkover_winner }: OnlineView) {
  const path = { code: view.id };
  const load = async () => (walkover_winner === null ? undefined : get("matches/{code}", { path }));
  return useLoaded(load, [path.code]).value?.ending;
}

function explanationOf(online: OnlineView, marks: NameMark[], ending?: EndingView | null) {
  const setup = { ...online.view.setup, marks };
  const winner = online.walkover_winner;
  if (winner !== null) {
    const heading = t("result.walkover", subject(setup, winner));
    return { heading, note: ending ? endingLine(setup, { ...ending, winner }) : "" };
  }
  const sentences = [t(`end.${online.reason}`)];
  if (online.tournament) sentences.push(t("online.see_draw"));
  return { heading: t("online.no_result"), note: sentences.join(" ") };
}

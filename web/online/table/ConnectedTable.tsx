// A table for as long as this device plays or watches at it.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import type { NameMark } from "../../locales/phrases";
import { MatchLayout } from "../../play/MatchLayout";
import { SideMarks } from "../../play/PlayerBar";
import { OnlineDetails } from "../../play/SeatedName";
import { useLoaded } from "../../ui/hooks";
import { Button, Heading, IconButton, Page, ProblemNote, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import type { OnlineView } from "../../worker/messages";
import { get } from "../api";
import { isTabVisible } from "../calls/visibility";
import { DailySealing, RecapNotice } from "../daily/DailyTable";
import { seatMark, seatMarks } from "../history/seatNames";
import type { MatchView } from "../httpTypes";
import { AwaitedAnswer, ClosedTable } from "../people/KeptTable";
import { boardDetails, useSeats } from "../people/seats";
import { useNextMatch } from "../tournament/nextMatchRedirect";
import { ConnectionNotice } from "./ConnectionNotice";
import { OnlineMatch } from "./onlineMatch";
import { PhraseDialog } from "./PhraseDialog";
import { CallingTheHost, NoResult, WaitingForJoiner } from "./UnplayedTable";

interface Props {
  code: string;
  /** The table, if it is kept for one player. */
  kept?: MatchView;
  /** When a daily match was opened. Its devices may first come to it days apart. */
  date?: Date;
  /** Asks the server about the table afresh, and so makes a new connection. */
  onReload(): void;
  /** He has left this tab while he waits, and the match must not begin without him. */
  onStepAway(): void;
}

export function ConnectedTable({ code, kept, date, onReload, onStepAway }: Props) {
  const [match] = useState(() => new OnlineMatch(code, date));
  const [isChoosingPhrase, setChoosingPhrase] = useState(false);
  useEffect(() => () => match.close(), []);
  const online = match.online.value;
  const view = match.scene.view.value;
  const problem = match.problem.value;
  const { isWatching } = match;

  const marks = useSideMarks(code, online, match.socket.value?.isUp.value);
  useEffect(() => {
    match.scene.playerMarks = isWatching ? marks : [];
  }, [marks, isWatching]);

  // Somebody who came while the server was down may find that the second seat is still free.
  const isSeatOnOffer = isWatching && online?.status === "open";
  useEffect(() => {
    if (isSeatOnOffer) onReload();
  }, [isSeatOnOffer]);

  const isHostAwaited =
    online?.is_invited &&
    online.status === "sealing" &&
    !isWatching &&
    match.opponentAwaySince.value !== null;
  const isWaiting = isHostAwaited || (online?.status === "open" && !isWatching);
  const hasSteppedAway = isWaiting && !isTabVisible.value && !online?.owed;
  useEffect(() => {
    if (hasSteppedAway) onStepAway();
  }, [hasSteppedAway]);

  useNextTournamentMatch(code, online, isWatching);
  const isSeated = online !== undefined && online.status !== "open";
  const connections = useConnectionCount(match.socket.value?.isUp.value);
  const seats = useSeats(isSeated ? code : undefined, [connections]);

  if (problem) {
    return (
      <Page title={t("match")}>
        <ProblemNote problem={problem} />
        <Button primary label={t("try_again")} onClick={onReload} />
        {problem.code === "unauthorised" && (
          <Button label={t("account")} onClick={() => go("account")} />
        )}
      </Page>
    );
  }
  if (online?.status === "open")
    return kept ? <AwaitedAnswer match={kept} /> : <WaitingForJoiner {...{ match, online }} />;
  if (online?.reason && !online.view.setup.names[1]) return <ClosedTable code={code} />;
  if (isHostAwaited && !online.terms.days) return <CallingTheHost {...{ match, online, marks }} />;
  if (online && hasEndedWithNoRecord(online)) return <NoResult online={online} marks={marks} />;
  if (online?.daily && online.status === "sealing" && !isWatching)
    return <DailySealing {...{ match, online, marks }} />;

  const phraseButton = !isWatching && (
    <IconButton icon="talk" label={t("online.say")} onClick={() => setChoosingPhrase(true)} />
  );
  return (
    <main class={view ? "table" : "waiting"} data-seq={view?.seq} data-busy={match.isBusy.value}>
      <Heading text={t("match")} unseen />
      {view ? (
        <SideMarks.Provider value={marks}>
          <OnlineDetails.Provider value={boardDetails(seats, match.ownSide, online?.terms)}>
            <MatchLayout
              match={match}
              view={view}
              isWatching={isWatching}
              tool={phraseButton}
              notice={
                match.playback.isInRecap.value ? (
                  <RecapNotice match={match} />
                ) : (
                  online && <ConnectionNotice match={match} online={online} />
                )
              }
            />
          </OnlineDetails.Provider>
        </SideMarks.Provider>
      ) : (
        <Progress label={t("online.connecting")} />
      )}
      {isChoosingPhrase && (
        <PhraseDialog
          code={code}
          absentee={match.isOpponentHere.value ? undefined : view?.setup.names[1]}
          onSay={(phrase) => match.say(phrase)}
          onClose={() => setChoosingPhrase(false)}
        />
      )}
    </main>
  );
}

/** Grows when the socket comes up, and not when it drops: nothing can be asked then. */
function useConnectionCount(isUp: boolean | undefined) {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (isUp) setCount((earlier) => earlier + 1);
  }, [isUp]);
  return count;
}

function hasEndedWithNoRecord(online: OnlineView) {
  return online.reason !== null && !online.finished;
}

/** Each side's mark, as the board shows them. A failure is made good after a reconnection. */
function useSideMarks(code: string, online?: OnlineView, isConnected?: boolean): NameMark[] {
  const [match, setMatch] = useState<MatchView>();
  const needsAsking = isConnected && online !== undefined && online.status !== "open" && !match;
  useLoaded(async () => {
    if (needsAsking) setMatch(await get("matches/{code}", { path: { code } }));
  }, [needsAsking]);
  if (!match) return [];
  if (match.side === null) return seatMarks(match);
  const opponentSeat = match.side === 0 ? 1 : 0;
  return [undefined, seatMark(match, opponentSeat)]; // the player himself is called "You"
}

/** Takes an entrant to his next match while he watches, or after his own came to nothing. */
function useNextTournamentMatch(code: string, online: OnlineView | undefined, isWatching: boolean) {
  const isFree = online && (isWatching || hasEndedWithNoRecord(online));
  const tournament = isFree ? online.tournament : null;
  const wasRedrawn = online?.reason === "void" && !isWatching;
  useNextMatch(tournament, code, wasRedrawn ? t("tournament.redrawn") : undefined);
}

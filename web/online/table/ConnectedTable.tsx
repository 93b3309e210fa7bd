// A table for as long as this device plays or watches at it.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { MatchLayout } from "../../play/MatchLayout";
import { GuestSides } from "../../play/PlayerBar";
import { Button, Heading, IconButton, Page, ProblemNote, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import type { OnlineView } from "../../worker/messages";
import { get } from "../api";
import { DailySealing, RecapNotice } from "../daily/DailyTable";
import type { MatchView } from "../httpTypes";
import { usePolled } from "../polling";
import { openNextMatch } from "../tournament/nextMatchRedirect";
import { ConnectionNotice } from "./ConnectionNotice";
import { OnlineMatch } from "./onlineMatch";
import { PhraseDialog } from "./PhraseDialog";
import { NoResult, WaitingForJoiner } from "./UnplayedTable";

const POLL_MS = 2500;

interface Props {
  code: string;
  isRematch: boolean;
  /** Asks the server about the table afresh, and so makes a new connection. */
  onReload(): void;
}

export function ConnectedTable({ code, isRematch, onReload }: Props) {
  const [match] = useState(() => new OnlineMatch(code));
  const [isChoosingPhrase, setChoosingPhrase] = useState(false);
  useEffect(() => () => match.close(), []);
  const online = match.online.value;
  const view = match.scene.view.value;
  const problem = match.problem.value;
  const { isWatching } = match;

  const guests = useGuestSides(code, online);
  useEffect(() => {
    match.scene.guests = isWatching ? guests : [];
  }, [guests, isWatching]);

  // Somebody who came while the server was down may find that the second seat is still free.
  const isSeatOnOffer = isWatching && online?.status === "open";
  useEffect(() => {
    if (isSeatOnOffer) onReload();
  }, [isSeatOnOffer]);

  useNextTournamentMatch(code, online, isWatching);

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
  if (online?.status === "open") return <WaitingForJoiner {...{ match, online, isRematch }} />;
  if (online && hasEndedWithNoRecord(online)) return <NoResult online={online} guests={guests} />;
  if (online?.daily && online.status === "sealing" && !isWatching)
    return <DailySealing match={match} online={online} />;

  const phraseButton = !isWatching && (
    <IconButton icon="talk" label={t("online.say")} onClick={() => setChoosingPhrase(true)} />
  );
  return (
    <main class={view ? "table" : "waiting"} data-seq={view?.seq} data-busy={match.isBusy.value}>
      <Heading text={t("match")} unseen />
      {view ? (
        <GuestSides.Provider value={guests}>
          <MatchLayout
            match={match}
            view={view}
            isWatching={isWatching}
            tool={phraseButton}
            notice={
              match.isInRecap.value ? (
                <RecapNotice match={match} />
              ) : (
                online && <ConnectionNotice match={match} online={online} />
              )
            }
          />
        </GuestSides.Provider>
      ) : (
        <Progress label={t("online.connecting")} />
      )}
      {isChoosingPhrase && (
        <PhraseDialog
          onSay={(phrase) => match.say(phrase)}
          onClose={() => setChoosingPhrase(false)}
        />
      )}
    </main>
  );
}

function hasEndedWithNoRecord(online: OnlineView) {
  return online.reason !== null && !online.finished;
}

/** Which sides are guests, as the board shows them. It asks until both seats are known. */
function useGuestSides(code: string, online?: OnlineView): boolean[] {
  const [match, setMatch] = useState<MatchView>();
  const needsAsking = online !== undefined && online.status !== "open" && !match;
  const load = async () => setMatch(await get("matches/{code}", { path: { code } }));
  usePolled(needsAsking ? load : undefined, POLL_MS, [needsAsking]);
  if (!match) return [];
  if (match.side === null) return match.guests;
  const opponentSeat = match.side === 0 ? 1 : 0;
  return [false, Boolean(match.guests[opponentSeat])]; // the player himself is called "You"
}

/** Takes an entrant to his next match while he watches, or after his own came to nothing. */
function useNextTournamentMatch(code: string, online: OnlineView | undefined, isWatching: boolean) {
  const isFree = online && (isWatching || hasEndedWithNoRecord(online));
  const tournament = isFree ? online.tournament : null;
  const wasRedrawn = online?.reason === "void" && !isWatching;
  async function lookForNextMatch() {
    if (!tournament) return;
    const notice = wasRedrawn ? t("tournament.redrawn") : undefined;
    openNextMatch(await get("tournaments/{code}", { path: { code: tournament } }), code, notice);
  }
  usePolled(tournament ? lookForNextMatch : undefined, POLL_MS, [tournament]);
}

import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Fold } from "../../ui/fields";
import { Page, Pending } from "../../ui/parts";
import type { Game } from "../httpTypes";
import { Invitation, ShareButton } from "../Invitation";
import { ReportAndBlock } from "../moderation/ReportAndBlock";
import { Draw, EarlierGames } from "./Draw";
import { Entrants } from "./Entrants";
import { useNextMatch } from "./nextMatchRedirect";
import { OrganiserPanel } from "./OrganiserPanel";
import { ownActionsFooter } from "./OwnActions";
import { OwnSituation } from "./OwnSituation";
import { OtherTournamentsButton, RemovedTournament } from "./RemovedTournament";
import { ResultForm } from "./ResultForm";
import { Standings } from "./Standings";
import { StartAndPause } from "./StartAndPause";
import { allows, type TournamentProps } from "./steps";
import { TournamentHeading } from "./TournamentHeading";
import { useTournament } from "./useTournament";
import { useWakeLock } from "./useWakeLock";

/** One tournament, live. While it is open, it takes a player to each of his matches. */
export function Tournament({ code }: { code: string }) {
  const { loaded, takeStep, loadWhole } = useTournament(code);
  useNextMatch(code);
  const tournament = loaded.value;
  const isStillIn = allows(tournament?.own_actions, "withdraw");
  useWakeLock(isStillIn); // a phone that falls asleep between rounds would miss its call
  if (tournament?.is_removed) {
    return (
      <Page title={t("tournament")}>
        <RemovedTournament />
      </Page>
    );
  }
  return (
    <Page title={t("tournament")} footer={tournament && ownActionsFooter({ tournament, takeStep })}>
      <Pending loaded={loaded} />
      {tournament && <Sections {...{ tournament, takeStep }} onShowAll={loadWhole} />}
    </Page>
  );
}

function Sections({ onShowAll, ...props }: TournamentProps & { onShowAll(): Promise<void> }) {
  const { tournament } = props;
  const { code, status, is_organiser, organiser_id } = tournament;
  const [editedGame, setEditedGame] = useState<Game>();
  const isRegistering = status === "registration";
  const hasEnded = status === "finished" || status === "cancelled";
  const isCancelledUnplayed = status === "cancelled" && tournament.games.length === 0;
  return (
    <>
      <TournamentHeading tournament={tournament} />
      <OwnSituation tournament={tournament} />
      {is_organiser && <StartAndPause {...props} />}
      {isRegistering && <Entrants {...props} />}
      {isCancelledUnplayed && <OtherTournamentsButton />}
      {!isRegistering && !isCancelledUnplayed && (
        <>
          <Draw tournament={tournament} onEditResult={setEditedGame} />
          <EarlierGames tournament={tournament} onShow={onShowAll} />
          <Standings tournament={tournament} />
        </>
      )}
      {!hasEnded && (
        <Fold
          key={isRegistering}
          title={t("tournament.invite")}
          isOpen={isRegistering && is_organiser}
          content={() => (
            <Invitation path={`tournament/${code}`} code={code}>
              <ShareButton path={`tournament/${code}`} />
            </Invitation>
          )}
        />
      )}
      {is_organiser && status !== "cancelled" && <OrganiserPanel {...props} />}
      <ReportAndBlock scene={{ tournament: code }} organiserId={organiser_id} />
      {editedGame && (
        <ResultForm
          key={editedGame.number}
          {...props}
          game={editedGame}
          onClose={() => setEditedGame(undefined)}
        />
      )}
    </>
  );
}

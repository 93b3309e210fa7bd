import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Fold } from "../../ui/fields";
import { Page, Pending } from "../../ui/parts";
import { call, get } from "../api";
import type { Game, StepRequest } from "../httpTypes";
import { Invitation, ShareButton } from "../Invitation";
import { ReportAndBlock } from "../moderation/ReportAndBlock";
import { usePolled } from "../polling";
import { Draw } from "./Draw";
import { Entrants } from "./Entrants";
import { openNextMatch } from "./nextMatchRedirect";
import { OrganiserPanel } from "./OrganiserPanel";
import { ownActionsFooter } from "./OwnActions";
import { ResultForm } from "./ResultForm";
import { Standings } from "./Standings";
import { StartAndPause } from "./StartAndPause";
import { allows, type TournamentProps } from "./steps";
import { TournamentHeading, WalkoverNote } from "./TournamentHeading";
import { useWakeLock } from "./useWakeLock";

const REFRESH_MS = 2000;

/** One tournament, live. While it is open, it takes a player to each of his matches. */
export function Tournament({ code }: { code: string }) {
  const [stepsTaken, setStepsTaken] = useState(0);
  async function load() {
    const view = await get("tournaments/{code}", { path: { code } });
    openNextMatch(view);
    return view;
  }
  async function takeStep(step: StepRequest) {
    await call("POST", "tournaments/{code}", { path: { code }, body: step });
    setStepsTaken((count) => count + 1);
  }
  const loaded = usePolled(load, REFRESH_MS, [stepsTaken]);
  const tournament = loaded.value;
  const isStillIn = allows(tournament?.own_actions, "withdraw");
  useWakeLock(isStillIn); // a phone that falls asleep between rounds would miss its call
  return (
    <Page title={t("tournament")} footer={tournament && ownActionsFooter({ tournament, takeStep })}>
      <Pending loaded={loaded} />
      {tournament && <Sections tournament={tournament} takeStep={takeStep} />}
    </Page>
  );
}

function Sections(props: TournamentProps) {
  const { tournament } = props;
  const { code, status, is_organiser } = tournament;
  const [editedGame, setEditedGame] = useState<Game>();
  const isRegistering = status === "registration";
  return (
    <>
      <TournamentHeading tournament={tournament} />
      <WalkoverNote tournament={tournament} />
      {is_organiser && <StartAndPause {...props} />}
      {isRegistering ? (
        <Entrants {...props} />
      ) : (
        <>
          <Draw tournament={tournament} onEditResult={setEditedGame} />
          <Standings tournament={tournament} />
        </>
      )}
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
      {is_organiser && status !== "cancelled" && <OrganiserPanel {...props} />}
      <ReportAndBlock scene={{ tournament: code }} />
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

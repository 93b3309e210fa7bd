// The organiser's controls at the top of a tournament's screen.
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Confirm } from "../../ui/Confirm";
import { useArmed, useTask } from "../../ui/hooks";
import { Button, ProblemNote } from "../../ui/parts";
import { AddPlayerForm } from "./AddPlayerForm";
import { entrantName } from "./entrantNames";
import type { ShownTournament } from "./fromFeeds";
import { RefusalNote } from "./RefusalNote";
import { allows, mentions, type TournamentProps } from "./steps";

const DOUBLE_TAP_MS = 500;

/** Start, with the form for players who have no phone. After the start, Pause or Resume. */
export function StartAndPause({ tournament, takeStep }: TournamentProps) {
  const task = useTask();
  const [isAsking, setAsking] = useState(false);
  const isArmed = useArmed(tournament.status, DOUBLE_TAP_MS);
  const actions = tournament.organising?.tournament;
  const toggle = (["pause", "resume"] as const).find((action) => allows(actions, action));
  if (!toggle && !mentions(actions, "start")) return null;
  return (
    <div class="section organiser-controls">
      <ProblemNote problem={task.problem} />
      {toggle ? (
        <div class="with-button">
          <small>{t("organiser.note")}</small>
          <Button
            label={t(`organiser.${toggle}`)}
            waiting={!isArmed}
            onClick={() => task.run(() => takeStep({ action: toggle }))}
          />
        </div>
      ) : (
        <>
          <Button
            primary
            waiting={!allows(actions, "start")}
            label={t("new.start")}
            onClick={() => setAsking(true)}
          />
          {tournament.entered > 1 && <RefusalNote actions={actions} action="start" />}
          <AddPlayerForm tournament={tournament} takeStep={takeStep} />
        </>
      )}
      {isAsking && (
        <Confirm
          title={t("organiser.start")}
          onConfirm={() => task.run(() => takeStep({ action: "start" }))}
          onClose={() => setAsking(false)}
        >
          <WhoIsDrawn tournament={tournament} />
        </Confirm>
      )}
    </div>
  );
}

function WhoIsDrawn({ tournament }: { tournament: ShownTournament }) {
  const leftOut = tournament.organising?.left_out ?? [];
  const names = leftOut.map((index) => entrantName(tournament, index)).join(", ");
  return (
    <>
      <p>{t("organiser.start.note", { count: tournament.entered - leftOut.length })}</p>
      {leftOut.length > 0 && <p class="warning">{t("organiser.left_out", { names })}</p>}
    </>
  );
}

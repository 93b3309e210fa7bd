// After a run of wins or of losses, the offer to move to the next venue up or down.
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { levelName } from "../../locales/phrases";
import { lastSetup } from "../../play/startMatch";
import { currentMatch } from "../../storage/matches";
import { useLoaded, useTask } from "../../ui/hooks";
import { Portrait } from "../../ui/Portrait";
import { Button, Dialog, ProblemNote } from "../../ui/parts";
import type { VenueView } from "../../worker/messages";
import { CareerNotice } from "../CareerNotice";
import { career } from "../career";
import { ChallengeTerms } from "./ChallengeTerms";
import { sitAt } from "./startAtVenue";
import { isChallenge, venueOf } from "./venues";

/** Shows the career's suggestion, if it follows from a run at the venue `after`. */
export function SuggestedVenue({ after }: { after: string | null }) {
  const [isMeeting, setMeeting] = useState(false);
  const suggestion = career.value?.suggestion;
  const isFree = useLoaded(async () => !(await currentMatch("computer")), []).value;
  const venue = venueOf(suggestion?.venue);
  if (!suggestion || !venue || suggestion.after !== after || !isFree) return null;
  const { kind, run } = suggestion;
  const names = { host: t(`host.${venue.host}`), table: t(`table.${venue.key}`) };
  return (
    <>
      <CareerNotice notice="suggestion">
        <Portrait name={venue.host} />
        <p>
          {t(kind === "down" ? "suggest.losses" : "suggest.wins", { run })}{" "}
          <button type="button" class="link" onClick={() => setMeeting(true)}>
            {t(`suggest.${kind}`, names)}
          </button>
        </p>
      </CareerNotice>
      {isMeeting && <MeetHost venue={venue} onClose={() => setMeeting(false)} />}
    </>
  );
}

/** Introduces a venue's host and its terms, before any stake is taken. */
function MeetHost({ venue, onClose }: { venue: VenueView; onClose(): void }) {
  const task = useTask();
  const { host, stake, fixed } = venue;
  const setup = lastSetup("computer");
  const start = () => sitAt(setup, venue, { replace: false });
  return (
    <Dialog title={t(`table.${venue.key}`)} onClose={onClose}>
      <div class="host">
        <Portrait name={host} />
        <p>
          <strong>{t(`character.${host}`)}</strong>
          <small>{`${levelName(fixed.level)}${t("separator")}${t(`host.${host}.manner`)}`}</small>
        </p>
      </div>
      {isChallenge(venue) ? (
        <ChallengeTerms venue={venue} setup={setup} />
      ) : (
        <p>{t("table.stake", { stake })}</p>
      )}
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("cancel")} onClick={onClose} />
        <Button
          primary
          label={t("new.start")}
          waiting={task.isRunning}
          onClick={() => task.run(start)}
        />
      </div>
    </Dialog>
  );
}

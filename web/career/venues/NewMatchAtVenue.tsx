import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { changed, formOf, withOfferedRules } from "../../play/setupChanges";
import type { Setup } from "../../worker/messages";
import { NewMatch } from "../../play/NewMatch";
import { lastSetup } from "../../play/startMatch";
import { career } from "../career";
import { ChallengeTerms } from "./ChallengeTerms";
import { LeftVenue } from "./PracticeNote";
import { quickChoices } from "./quickMatch";
import { startAtVenue, startChallenge } from "./startAtVenue";
import { VenueChoice } from "./VenueChoice";
import { fitsVenue, forVenue, isChallenge, offerAt, venueOf } from "./venues";

/** New Match against the computer, at a venue or as practice. `variant` is chosen at first. */
export function NewMatchAtVenue({ variant }: { variant?: string }) {
  const [wanted, setWanted] = useState(venueOf(quickChoices().venue));
  const [setup, setSetup] = useState(() => {
    const last = lastSetup("computer");
    const first = variant ? changed(last, { variant, options: {}, start: null }) : last;
    return withOfferedRules(forVenue(first, wanted));
  });
  const venue = wanted && fitsVenue(setup, wanted) ? wanted : undefined;
  const venueKey = venue?.key ?? null;
  const challenged = venue && isChallenge(venue) ? venue : undefined;

  function chooseVenue(key: string | null) {
    setWanted(venueOf(key));
    setSetup(withOfferedRules(forVenue(setup, venueOf(key))));
  }

  function change(next: Setup) {
    // Another game brings its usual length, which must not end a challenge.
    const isAnotherMatch = formOf(next) !== formOf(setup);
    setSetup(isAnotherMatch ? forVenue(next, venue) : next);
  }

  function checkStake() {
    // While the career is unknown, Python refuses the stake when the match starts.
    if (!venue || challenged || !career.value) return;
    if (!offerAt(venue).is_affordable) throw new Problem("too_few_coins");
  }

  function note() {
    if (challenged) return <ChallengeTerms venue={challenged} setup={setup} />;
    return (
      wanted && !venue && <LeftVenue venue={wanted} setup={setup} onReturn={() => chooseVenue(wanted.key)} />
    );
  }

  return (
    <NewMatch
      mode="computer"
      setup={setup}
      onChange={change}
      onStart={(seal) =>
        challenged
          ? startChallenge(setup, challenged.key, seal)
          : startAtVenue(setup, venueKey, seal)
      }
      venue={{
        field: <VenueChoice value={venueKey} onChange={chooseVenue} />,
        note: note(),
        name: challenged ? t("cause.host") : t(`table.${venueKey ?? "practice"}`),
        isPractice: !venue,
        checkStake,
      }}
    />
  );
}

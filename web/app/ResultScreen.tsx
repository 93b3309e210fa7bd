// Result, put together with the career's rewards, the exports and the online footer.
import { useEffect } from "preact/hooks";
import { hosting } from "../base/hosting";
import { offerBreak } from "../career/ads/ads";
import {
  MatchRewards,
  nextAtSeat,
  ReviewsLeft,
  rematchAtSeat,
  useReceipt,
} from "../career/venues/MatchRewards";
import { SuggestedVenue } from "../career/venues/SuggestedVenue";
import { GoalsReached, Winnings } from "../career/venues/Winnings";
import { t } from "../locales";
import { isCode } from "../online/api";
import { useOrigin } from "../online/history/origin";
import { reportForReader } from "../online/history/readerAsYou";
import { recordOf } from "../online/history/recordOf";
import { ScorelineWithOrigin } from "../online/history/ScorelineWithOrigin";
import { LazyOnlineScreen } from "../online/LazyOnlineScreen";
import { detailsOf, useSeats } from "../online/people/seats";
import { RematchFooter, Result, useCheckedRecord } from "../play/Result";
import { OnlineDetails } from "../play/SeatedName";
import { Exports } from "../study/Exports";
import { go } from "../ui/router";

/** `id` is the id of a match on this device, or the code of one on the server. */
export function ResultScreen({ id }: { id: string }) {
  const checked = useCheckedRecord(id, recordOf);
  const receipt = useReceipt(id);
  const payments = receipt.value?.payments;
  // The outcome waits for its rewards, which would otherwise push the stamp from under the finger.
  const isSettled = receipt.value !== undefined || receipt.problem !== undefined;
  const summary = checked.value?.report.summary;
  const seat = receipt.value?.seat ?? null;
  const { origin, isAsking } = useOrigin(summary);
  const code = isCode(id) ? id : origin?.code;
  const onlineMatch = hosting.online ? origin?.match : undefined;
  const seats = useSeats(onlineMatch?.code);

  const hasNoRecord = checked.problem?.code === "no_record";
  useEffect(() => {
    if (hasNoRecord) go(`table/${id}`, { replace: true }); // it says how such a match stands
  }, [hasNoRecord]);

  function goHome() {
    go("");
    if (summary?.setup.level && seat !== "gauntlet") offerBreak();
  }

  function rematchLabel() {
    // Two people's match from elsewhere can only be followed by Pass & Play.
    const isFromElsewhere = origin && !origin.isLocal && !isAsking;
    return t(isFromElsewhere ? "pass_and_play" : "rematch");
  }

  const value = checked.value && {
    ...checked.value,
    report: reportForReader(checked.value.report, origin?.side, origin?.match?.players),
  };
  const canRematch = summary && !isAsking && receipt.value;
  const footer =
    code && hosting.online ? (
      <LazyOnlineScreen show={(online) => <online.OnlineResultFooter code={code} />} />
    ) : (
      <RematchFooter
        rematchLabel={nextAtSeat(seat) ?? rematchLabel()}
        onRematch={canRematch ? () => rematchAtSeat(summary.setup, seat) : undefined}
        onHome={goHome}
      />
    );
  return (
    <Result
      id={id}
      checked={isSettled ? { ...checked, value } : {}}
      outcome={(report, stamp, study) => (
        <OnlineDetails.Provider value={{ seats: seats.map(detailsOf) }}>
          <ScorelineWithOrigin report={report}>
            {onlineMatch && (
              <LazyOnlineScreen
                show={(online) => <online.ResultFigures match={onlineMatch} seats={seats} />}
              />
            )}
            <Winnings payments={payments} />
            {stamp}
            <SuggestedVenue after={seat} />
            <GoalsReached payments={payments} />
            <MatchRewards id={id} setup={report.summary.setup} receipt={receipt} />
            {study}
          </ScorelineWithOrigin>
        </OnlineDetails.Provider>
      )}
      exports={<Exports id={id} recordOf={recordOf} />}
      note={<ReviewsLeft />}
      footer={footer}
    />
  );
}

import { useEffect, useState } from "preact/hooks";
import { ltr, t } from "../../locales";
import { decimal, signed } from "../../locales/phrases";
import { onDigestsChange } from "../../storage/digests";
import { storedStudy } from "../../storage/studies";
import type { StoredStudy } from "../../worker/messages";
import type { MatchView, Seat } from "../httpTypes";
import { ratingText } from "./seats";

const SIDES = [0, 1];
const UNKNOWN = "–";

/** The match's PRs and luck, once it has been reviewed under either of its two names. */
function useStudy({ code, commitment }: MatchView) {
  const [study, setStudy] = useState<StoredStudy>();
  useEffect(() => {
    async function look() {
      const studies = await Promise.all([commitment ?? code, code].map(storedStudy));
      setStudy(studies.find((each) => each?.lucks));
    }
    const lookQuietly = () => look().catch(() => {}); // If the store fails, Review will say so.
    lookQuietly();
    return onDigestsChange(lookQuietly);
  }, [code]);
  return study;
}

function ratingAfter(match: MatchView, side: number, seat?: Seat | null) {
  const [before, after] = match.result?.ratings?.[side]?.map(Math.round) ?? [];
  if (before !== undefined && after !== undefined)
    return ltr(`${after} (${signed(after - before, 0)})`);
  return seat ? ratingText(seat.rating, seat.is_provisional) : UNKNOWN;
}

/** Each side's rating, PR and luck, in the columns of the score above them. */
export function ResultFigures({ match, seats }: { match: MatchView; seats: (Seat | null)[] }) {
  const study = useStudy(match);
  const prOf = (pr?: number | null) => (pr == null ? UNKNOWN : decimal(pr, 1));
  const luckOf = (luck?: number) => (luck === undefined ? UNKNOWN : ltr(signed(luck, 2)));
  const isAnyProvisional = !match.result?.ratings && seats.some((seat) => seat?.is_provisional);
  const rows: [label: string, figureOf: (side: number) => string][] = [
    [t("people.rating"), (side) => ratingAfter(match, side, seats[side])],
    ["PR", (side) => prOf(study?.prs[side])],
    [t("review.luck"), (side) => luckOf(study?.lucks?.[side])],
  ];
  return (
    <table class="result-figures">
      {isAnyProvisional && <caption>{t("people.provisional")}</caption>}
      <thead class="unseen">
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              {match.players[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, figureOf]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {SIDES.map((side) => (
              <td key={side}>{figureOf(side)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

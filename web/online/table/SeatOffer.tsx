import { isolated, t } from "../../locales";
import { PlayerName } from "../../ui/PlayerName";
import { call } from "../api";
import { AccountButton } from "../forms";
import { seatMark } from "../history/seatNames";
import type { MatchView } from "../httpTypes";
import { gameAndLength, termsLine } from "../terms";

/** Says who invites and on what terms, with the button that takes the second seat. */
export function SeatOffer({ match, onJoined }: { match: MatchView; onJoined(): void }) {
  const [host = ""] = match.players;
  const mark = seatMark(match, 0);
  async function join() {
    await call("POST", "matches/{code}/join", { path: { code: match.code } });
    onJoined();
  }
  return (
    <>
      <div class="scoreline">
        <h2>{t("online.invites", { name: isolated(host) })}</h2>
        {mark && (
          <p>
            <PlayerName name={host} mark={mark} />
            <br />
            <small>{t(`${mark}.note`)}</small>
          </p>
        )}
        <p>{gameAndLength(match.terms)}</p>
        <small>{termsLine(match.terms)}</small>
      </div>
      <AccountButton label={t("online.join")} onPress={join} />
    </>
  );
}

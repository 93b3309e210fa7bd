// A table that is kept for one player, as a challenge or a rematch, until both have sat down.
import { t } from "../../locales";
import { usualName } from "../../locales/phrases";
import { useLoaded, useTask } from "../../ui/hooks";
import { Link } from "../../ui/Link";
import { Button, Page, Pending, ProblemNote, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get } from "../api";
import { useOfferOnScreen } from "../calls/offersOnScreen";
import type { MatchView, Seat } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { gameAndLength, termsLine } from "../terms";
import { NewOpponentButton } from "./NewOpponentButton";
import { closingLine, hostName } from "./offerWords";
import { MarkedName, Monogram } from "./PlayerRow";
import { pageOf, ratingText, useSeats } from "./seats";

export const isKept = (match: MatchView) => match.challenged !== null || match.is_offered_rematch;

const titleOf = (match: MatchView) => t(match.challenged ? "people.challenge.title" : "rematch");

export const decline = (code: string) => call("POST", "matches/{code}/decline", { path: { code } });

function Offer({
  heading,
  seat,
  match,
}: {
  heading: string;
  seat?: Seat | null;
  match: MatchView;
}) {
  return (
    <div class="scoreline kept-table">
      <h2 aria-live="polite">{heading}</h2>
      {seat && (
        <Link to={pageOf(seat)}>
          <Monogram player={seat} />
          <MarkedName player={seat} />
          <small>{ratingText(seat.rating, seat.is_provisional)}</small>
        </Link>
      )}
      <p>{gameAndLength(match.terms)}</p>
      <small>{termsLine(match.terms)}</small>
    </div>
  );
}

/** What the host sees until his offer is answered. His table's socket brings the answer. */
export function AwaitedAnswer({ match }: { match: MatchView }) {
  const [, invited] = useSeats(match.code);
  const task = useTask();
  async function withdraw() {
    await decline(match.code);
    go("online", { replace: true });
  }
  const footer = (
    <>
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("offer.withdraw")} onClick={() => task.run(withdraw)} />
        <Button label={t("offer.to_lobby")} onClick={() => go("online", { replace: true })} />
      </div>
    </>
  );
  return (
    <Page title={t("online")} footer={footer}>
      <Offer heading={titleOf(match)} seat={invited} match={match} />
      <div class="nothing-yet">
        <Progress label={t("online.rematch_awaited")} />
        <small>{t(match.terms.days ? "offer.may_leave.daily" : "offer.may_leave")}</small>
      </div>
    </Page>
  );
}

/** What anybody but the host sees. Only the player whom it is kept for can answer. */
export function ReceivedOffer({ match, onChange }: { match: MatchView; onChange(): void }) {
  const { code } = match;
  const [host] = useSeats(code);
  const task = useTask();
  const own = useLive(login.value && "account/tables");
  const ownStatus = own.value?.tables.find((table) => table.code === code)?.status;
  const isHis = ownStatus === "open";
  useOfferOnScreen(code);

  const accept = () => call("POST", "matches/{code}/join", { path: { code } }).then(onChange);
  const refuse = () => decline(code).then(() => go("online", { replace: true }));
  const footer = isHis && (
    <>
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("people.decline")} onClick={() => task.run(refuse)} />
        <Button primary label={t("people.accept")} onClick={() => task.run(accept)} />
      </div>
    </>
  );
  const name = hostName(match);
  const heading = t(match.challenged ? "offer.from" : "offer.rematch_from", { name });
  return (
    <Page title={t("online")} footer={footer}>
      <Offer heading={heading} seat={host} match={match} />
      {login.value && !own.value ? (
        <Pending loaded={own} />
      ) : (
        !isHis && <p class="lead kept-note">{t("offer.not_yours")}</p>
      )}
      {!login.value && <Button label={t("account.sign_in")} onClick={() => go("account")} />}
    </Page>
  );
}

/** Says who closed a table at which the second player never sat down. */
export function ClosedTable({ code }: { code: string }) {
  const loaded = useLoaded(() => get("matches/{code}", { path: { code } }), [code]);
  const [host, invited] = useSeats(code);
  const match = loaded.value;
  const invitedName = usualName(invited?.name ?? match?.challenged ?? "");
  const footer = (
    <div class="pair">
      {match?.side === 0 && invited && <NewOpponentButton terms={match.terms} />}
      <Button
        primary
        label={t("gauntlet.continue")}
        onClick={() => go("online", { replace: true })}
      />
    </div>
  );
  return (
    <Page title={t("online")} footer={footer}>
      <Pending loaded={loaded} />
      {match && (
        <Offer
          heading={closingLine(match, invitedName)}
          seat={match.side === 0 ? invited : host}
          match={match}
        />
      )}
    </Page>
  );
}

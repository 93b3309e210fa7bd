// The player's own part of the lobby: his running matches, his ratings and his latest results.
import { isolated, ltr, t } from "../../locales";
import { signed } from "../../locales/phrases";
import { Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { syncProfile } from "../account/sync";
import { get } from "../api";
import { ListedOffer } from "../calls/ListedOffer";
import { outcomeFor } from "../history/endings";
import { seatName } from "../history/seatNames";
import type { AccountView, MatchView } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { hostName } from "../people/offerWords";
import { ratingText } from "../people/seats";
import { gameAndLength, gameName } from "../terms";
import { PlayerLink } from "./PlayerLink";

const MOST_RATINGS = 4;
const MOST_RESULTS = 3;

export interface Own {
  account: AccountView;
  results: MatchView[];
}

/** His tables as they change, and his account and results, which change only when a table does. */
export function useOwn() {
  const token = login.value?.token;
  const tables = useLive(token ? "account/tables" : undefined).value?.tables ?? [];
  async function load() {
    if (!token) return undefined;
    const [account, history] = await Promise.all([
      get("account"),
      get("account/matches", { query: { limit: MOST_RESULTS } }),
    ]);
    return { token, account, results: history.matches };
  }
  // The operator sends a notice when he changes a name or a rating.
  const notices = useLive(token ? "account/notices" : undefined).value?.notices ?? [];
  const codes = [...tables, ...notices].map(({ code }) => code).join();
  const loaded = useLoaded(load, [token, codes], true).value;
  const own: Own | undefined = loaded?.token === token ? loaded : undefined;
  const hasBackup = own?.account.has_password;
  useLoaded(async () => hasBackup && syncProfile(), [hasBackup]);
  return { tables, own };
}

/** A match's two players, or what a table with a free seat is. */
function titleOf(match: MatchView) {
  const { side, status, is_offered_rematch } = match;
  if (side === null) return t("offer.rematch_from", { name: hostName(match) });
  if (status === "open") return t(is_offered_rematch ? "offer.own_rematch" : "daily.open_table");
  const nameAt = (side: number) => isolated(seatName(match, side));
  return `${nameAt(0)} – ${nameAt(1)}`;
}

/** The player's live tables. Daily games and challenges have lists of their own. */
export function OwnTables({ tables }: { tables: MatchView[] }) {
  const isOpenChallenge = (match: MatchView) =>
    match.status === "open" && match.challenged !== null;
  const live = tables.filter((match) => !match.terms.days && !isOpenChallenge(match));
  if (!live.length) return null;
  return (
    <Section title={t("online.yours")}>
      {live.map((match) => (
        <ListedOffer key={match.code} code={match.code}>
          <Tile
            kind={match.side === null ? "primary" : ""}
            title={titleOf(match)}
            note={gameAndLength(match.terms)}
            onClick={() => go(`table/${match.code}`)}
          >
            <Icon name="next" />
          </Tile>
        </ListedOffer>
      ))}
    </Section>
  );
}

export function OwnRecord({ account, results }: Own) {
  const { id, name, has_password, is_bot, ratings } = account;
  const mostPlayed = [...ratings].sort((one, other) => other.experience - one.experience);
  return (
    <section class="own-record">
      <h2>
        <PlayerLink player={{ id, name, is_guest: !has_password, is_bot }} />
      </h2>
      {ratings.length ? (
        <dl>
          {mostPlayed.slice(0, MOST_RATINGS).map(({ variant, rating, is_provisional }) => (
            <div key={variant}>
              <dt>{gameName(variant)}</dt>
              <dd>{ratingText(rating, is_provisional)}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <small>{t("lobby.no_rating")}</small>
      )}
      {results.length > 0 && (
        <ul aria-label={t("lobby.own_results")}>
          {results.map((match) => (
            <OwnResult key={match.code} match={match} />
          ))}
        </ul>
      )}
    </section>
  );
}

function OwnResult({ match }: { match: MatchView }) {
  const { code, ending, result, terms } = match;
  const side = match.side ?? 0;
  const hasWon = ending?.winner === side;
  const [before, after] = result?.ratings?.[side]?.map(Math.round) ?? [];
  return (
    <li>
      <Link to={`${ending?.score ? "result" : "table"}/${code}`}>
        <span>
          {outcomeFor(match, side)}
          <small>{gameAndLength(terms)}</small>
        </span>
        {before !== undefined && after !== undefined && (
          <b class={hasWon ? "gain" : ""}>{ltr(signed(after - before, 0))}</b>
        )}
      </Link>
    </li>
  );
}

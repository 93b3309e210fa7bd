import { useState } from "preact/hooks";
import { t } from "../../locales";
import { nameMarkOf } from "../../locales/phrases";
import { lastSetup } from "../../play/startMatch";
import { useLoaded } from "../../ui/hooks";
import { Link } from "../../ui/Link";
import { PlayerName } from "../../ui/PlayerName";
import { Page, Pending } from "../../ui/parts";
import { get } from "../api";
import type { Leader, OwnRating } from "../httpTypes";
import { login } from "../login";
import { pageOf, ratingText } from "../people/seats";
import { VariantField } from "../termsFields";

/** What the player's rating lacks to be listed. */
function OwnNeeds({ own }: { own: OwnRating }) {
  const needs = [
    own.experience_needed > 0 && t("leaders.experience", { count: own.experience_needed }),
    own.opponents_needed > 0 && t("leaders.opponents", { count: own.opponents_needed }),
  ].filter(Boolean);
  if (needs.length === 0) return null;
  return (
    <section class="own-rating">
      <p>{t("leaders.unlisted")}</p>
      <ul>
        {needs.map((need) => (
          <li key={need}>{need}</li>
        ))}
      </ul>
    </section>
  );
}

function LeaderRow(props: { leader: Leader; rank: number | null; isOwn: boolean }) {
  const { leader, rank, isOwn } = props;
  return (
    <tr aria-current={isOwn || undefined}>
      <td>{rank ?? "–"}</td>
      <th scope="row">
        <Link to={pageOf(leader)}>
          <PlayerName name={leader.name} mark={nameMarkOf(leader)} />
        </Link>
      </th>
      <td>{leader.matches}</td>
      <td>{ratingText(leader.rating, rank === null)}</td>
    </tr>
  );
}

/** The leaders. The player's own row stays in view, and comes last if he is not among them. */
function LeaderTable({ leaders, own }: { leaders: Leader[]; own?: OwnRating }) {
  const isOwnApart = own && !leaders.some(({ id }) => id === own.id);
  return (
    <table class="leader-table">
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col">{t("side.player")}</th>
          <th scope="col">{t("people.matches")}</th>
          <th scope="col">{t("people.rating")}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader, index) => (
          <LeaderRow
            key={leader.id}
            leader={leader}
            rank={index + 1}
            isOwn={leader.id === own?.id}
          />
        ))}
        {isOwnApart && <LeaderRow leader={own} rank={own.rank} isOwn />}
      </tbody>
    </table>
  );
}

/** The game that he has played most for a rating, or else the one that he played last. */
async function ownVariant() {
  if (!login.value) return undefined;
  const { ratings } = await get("account");
  const [mostPlayed] = ratings.toSorted((one, other) => other.experience - one.experience);
  if (mostPlayed) return mostPlayed.variant;
  const { matches } = await get("account/matches", { query: { limit: 1 } });
  return matches[0]?.terms.variant;
}

/** The leaders, at first in the player's own game. His choice outlasts a look at a page. */
export function Leaders() {
  const first = useLoaded<string>(
    async () =>
      history.state?.leadersOf ??
      (await ownVariant().catch(() => undefined)) ??
      lastSetup("computer").variant,
    [],
  );
  return (
    <Page title={t("leaders")}>
      {first.value ? <Leaderboard first={first.value} /> : <Pending loaded={first} />}
    </Page>
  );
}

/** The best ratings in one variant, with the player's own. */
function Leaderboard({ first }: { first: string }) {
  const [variant, setVariant] = useState(first);
  const loaded = useLoaded(() => get("leaders/{variant}", { path: { variant } }), [variant]);
  const own = useLoaded(
    async () => login.value && get("account/ratings/{variant}", { path: { variant } }),
    [variant],
  ).value;
  const leaders = loaded.value;
  function choose(leadersOf: string) {
    setVariant(leadersOf);
    history.replaceState({ ...history.state, leadersOf }, "");
  }
  return (
    <>
      <VariantField value={variant} onChange={choose} />
      <Pending loaded={loaded} />
      {leaders?.length === 0 && <p class="lead">{t("leaders.none")}</p>}
      {leaders && (leaders.length > 0 || own) && <LeaderTable leaders={leaders} own={own} />}
      {leaders && own && <OwnNeeds own={own} />}
    </>
  );
}

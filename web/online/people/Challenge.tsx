import { isolated, t } from "../../locales";
import { Page } from "../../ui/parts";
import { go } from "../../ui/router";
import { call } from "../api";
import { AccountButton } from "../forms";
import type { PlayerPage } from "../httpTypes";
import { withUnusualRules } from "../terms";
import { useTermsFields } from "../termsFields";
import { PlayerRow } from "./PlayerRow";
import { NoPlayer, usePlayerPage } from "./PlayerScreen";

/** The form that challenges one player. */
export function Challenge({ id }: { id: string }) {
  const loaded = usePlayerPage(id);
  return loaded.value ? <ChallengeForm page={loaded.value} /> : <NoPlayer loaded={loaded} />;
}

function ChallengeForm({ page: { player } }: { page: PlayerPage }) {
  const isAway = !player.is_online && !player.is_bot;
  const { terms, gameFields, clockAndRatingFields, houseRuleFields } = useTermsFields("normal", {
    startsDaily: isAway,
  });
  async function send() {
    const given = { path: { player: player.id }, body: withUnusualRules(terms) };
    const { code } = await call("POST", "players/{player}/challenge", given);
    go(`table/${code}`, { replace: true });
  }
  return (
    <Page
      title={t("people.challenge.title")}
      footer={<AccountButton label={t("people.challenge.send")} onPress={send} />}
    >
      <div>
        <ul class="players">
          <PlayerRow player={player} />
        </ul>
        {isAway && <small>{t("people.challenge.away", { name: isolated(player.name) })}</small>}
      </div>
      {gameFields}
      {clockAndRatingFields}
      {houseRuleFields}
    </Page>
  );
}

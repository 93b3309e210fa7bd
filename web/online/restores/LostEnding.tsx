import { t } from "../../locales";
import { storedSummary } from "../../storage/matches";
import { useLoaded } from "../../ui/hooks";
import { Button, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import { seatName } from "../history/seatNames";
import { gameAndLength } from "../terms";
import { voidedIfSeedIsKnown } from "./lostEndings";

async function load(code: string) {
  const match = await voidedIfSeedIsKnown(await get("matches/{code}", { path: { code } }));
  return { match, kept: await storedSummary(match.commitment ?? code) };
}

/** Stands in for the table of a match whose end this device has seen, and the server has lost. */
export function LostEnding({ code }: { code: string }) {
  const loaded = useLoaded(() => load(code), [code]);
  const { match, kept } = loaded.value ?? {};
  const footer = (
    <div class={kept ? "pair" : "stack"}>
      {kept && <Button label={t("result")} onClick={() => go(`result/${kept.id}`)} />}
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
        <div class="scoreline">
          <h2>{t("restore.ended_before")}</h2>
          <p>
            <bdi>{seatName(match, 0)}</bdi> – <bdi>{seatName(match, 1)}</bdi>
          </p>
          <p>{gameAndLength(match.terms)}</p>
          <small>{t(match.ending?.was_seed_known ? "restore.seed_known" : "restore.lost")}</small>
          {kept && <small>{t("restore.kept")}</small>}
        </div>
      )}
    </Page>
  );
}

import { useState } from "preact/hooks";
import { t } from "../../locales";
import { NothingYet } from "../../play/NothingYet";
import { summaries } from "../../storage/matches";
import { Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Meter } from "../../ui/Meter";
import { Page, Pending } from "../../ui/parts";
import { ask } from "../../worker/client";
import type { ProfileView } from "../../worker/messages";
import { DiceHistogram } from "./DiceHistogram";
import { ExportAndImport } from "./ExportAndImport";
import { InsightsCard } from "./InsightsCard";
import { loadPrHistory, PrAndPuzzles } from "./PrAndPuzzles";
import type { ProfileCareer } from "./profileCareer";

/** The player's insights, results and dice, and the buttons that export and import the profile. */
export function Profile({ career }: { career: ProfileCareer }) {
  const [importCount, setImportCount] = useState(0);
  const loaded = useLoaded(
    async () => ask("profile", { matches: await summaries() }),
    [importCount],
    true,
  );
  const history = useLoaded(loadPrHistory, [importCount], true);
  // What arrives late would push a button below it out from under the finger.
  const hasStoppedGrowing = [loaded, history].every(
    ({ value, problem }) => value !== undefined || problem,
  );
  return (
    <Page title={t("profile")}>
      <InsightsCard importCount={importCount} />
      <Pending loaded={loaded} />
      {loaded.value && <ResultsAndDice {...loaded.value} />}
      {hasStoppedGrowing && (
        <>
          <PrAndPuzzles key={importCount} history={history.value} />
          <ExportAndImport career={career} onImported={() => setImportCount(importCount + 1)} />
        </>
      )}
    </Page>
  );
}

function ResultsAndDice({ tallies, rolls }: ProfileView) {
  if (!tallies.length) return <NothingYet icon="profile" text={t("profile.empty")} />;
  const [ownRolls, computersRolls] = rolls;
  return (
    <>
      <Section title={t("profile.results")}>
        {tallies.map(({ variant, played, won }) => (
          <div key={variant} class="tally">
            <strong>{t(`variant.${variant}`)}</strong>
            <small>{t("profile.won", { won, played })}</small>
            <Meter done={won} of={played} />
          </div>
        ))}
      </Section>
      <Section title={t("profile.your_dice")}>
        <DiceHistogram rolls={ownRolls} side={0} />
      </Section>
      <Section title={t("profile.their_dice")}>
        <DiceHistogram rolls={computersRolls} side={1} />
      </Section>
    </>
  );
}

import { useState } from "preact/hooks";
import { OpenMatch } from "../coach/OpenMatch";
import { t } from "../locales";
import { dateName, setupLine, verdict } from "../locales/phrases";
import { NothingYet } from "../match/NothingYet";
import { Section } from "../shell/fields";
import { useLoaded } from "../shell/hooks";
import { Button, Page, Pending, Tile } from "../shell/parts";
import { go } from "../shell/router";
import { summaries } from "../storage/matches";
import { studies } from "../storage/studies";

const PAGE = 50;

export function History() {
  const loaded = useLoaded(summaries, []);
  const [shown, setShown] = useState(PAGE);
  const matches = loaded.value;
  const imported =
    useLoaded(studies, [])
      .value?.filter((study) => study.imported)
      .reverse() ?? [];
  return (
    <Page title={t("history")}>
      <Pending loaded={loaded} />
      {matches?.length === 0 && !imported.length && (
        <NothingYet icon="history" text={t("history.empty")} />
      )}
      <div class="stack">
        {matches?.slice(0, shown).map(({ id, setup, winner, score, started }) => (
          <Tile
            key={id}
            kind={setup.level && winner === 0 ? "won" : ""}
            title={verdict(setup, winner)}
            note={`${setupLine(setup)}\n${dateName(started)}`}
            onClick={() => go(`result/${id}`)}
          >
            <b class="tile-score" dir="ltr">
              {score.join("–")}
            </b>
          </Tile>
        ))}
        {Math.max(matches?.length ?? 0, imported.length) > shown && (
          <Button label={t("history.more")} onClick={() => setShown(shown + PAGE)} />
        )}
      </div>
      {imported.length > 0 && (
        <Section title={t("files.imported")}>
          {imported.slice(0, shown).map(({ id, title, date }) => (
            <Tile key={id} title={title} note={dateName(date)} onClick={() => go(`review/${id}`)} />
          ))}
        </Section>
      )}
      <OpenMatch />
      <Button label={t("verify")} onClick={() => go("verify")} />
    </Page>
  );
}

import { useState } from "preact/hooks";
import { t } from "../locales";
import { dateName, setupLine, verdict } from "../locales/phrases";
import { useLoaded } from "../shell/hooks";
import { Icon, type IconName } from "../shell/Icon";
import { Button, Page, Pending, Tile } from "../shell/parts";
import { go } from "../shell/router";
import { summaries } from "../storage/matches";
import { playQuickMatch } from "./Match";

const PAGE = 50;

export function NothingYet({ icon, text }: { icon: IconName; text: string }) {
  return (
    <div class="nothing-yet">
      <Icon name={icon} />
      <p>{text}</p>
      <Button primary label={t("quick_match")} onClick={playQuickMatch} />
    </div>
  );
}

export function History() {
  const loaded = useLoaded(summaries, []);
  const [shown, setShown] = useState(PAGE);
  const matches = loaded.value;
  return (
    <Page title={t("history")}>
      <Pending loaded={loaded} />
      {matches?.length === 0 && <NothingYet icon="history" text={t("history.empty")} />}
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
        {matches && matches.length > shown && (
          <Button label={t("history.more")} onClick={() => setShown(shown + PAGE)} />
        )}
      </div>
    </Page>
  );
}

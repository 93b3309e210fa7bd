// The player's own seeks while they wait, and what he can do meanwhile.
import { t } from "../../locales";
import { formOf } from "../../play/setupChanges";
import { lastSetup, startSuggested } from "../../play/startMatch";
import { currentMatch } from "../../storage/matches";
import { Section } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Button, IconButton, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import type { OwnSeek } from "../httpTypes";
import { cancelSeek } from "./ownSeeks";
import { conditionsLine, gameAndLengths } from "./seekWords";

/** Returns to the match against the computer, or else starts one of the game that is sought. */
async function playTheComputer({ terms: { variant } }: OwnSeek) {
  const length = formOf({ variant, options: {} }).usual_length;
  if (!(await currentMatch("computer"))) {
    await startSuggested({ variant, length, level: lastSetup("computer").level });
  }
  go("match");
}

export function LiveSeekCard({ seek }: { seek: OwnSeek }) {
  const task = useTask();
  return (
    <section class="live-seek">
      <h2>
        <span class="beacon" />
        <span role="status">{t("pairing.looking")}</span>
      </h2>
      <p>
        <b>{gameAndLengths(seek)}</b>
        <small>{conditionsLine(seek.terms)}</small>
      </p>
      <small>{t("seek.meanwhile")}</small>
      <ProblemNote problem={task.problem} />
      <div class="row">
        <Button label={t("cancel")} onClick={() => task.run(() => cancelSeek(seek))} />
        <Button
          primary
          label={t("pairing.computer")}
          onClick={() => task.run(() => playTheComputer(seek))}
        />
      </div>
    </section>
  );
}

export function DailySeeks({ seeks }: { seeks: OwnSeek[] }) {
  const task = useTask();
  if (!seeks.length) return null;
  return (
    <Section title={t("seek.daily")}>
      <ul class="lobby-list">
        {seeks.map((seek) => (
          <li key={seek.id}>
            <p>
              <span>{gameAndLengths(seek)}</span>
              <small>{conditionsLine(seek.terms)}</small>
            </p>
            <IconButton
              icon="close"
              label={`${t("seek.withdraw")}: ${gameAndLengths(seek)}`}
              onClick={() => task.run(() => cancelSeek(seek))}
            />
          </li>
        ))}
      </ul>
      <ProblemNote problem={task.problem} />
      <small>{t("seek.daily.note")}</small>
    </Section>
  );
}

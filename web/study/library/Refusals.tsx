import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { language, t } from "../../locales";
import { codeSentence, usefulDetail } from "../../locales/problems";
import { clearRefusals, type RefusedFile } from "../../storage/inbox";
import { Section } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Detail } from "../../ui/notices";
import { Button, ProblemNote } from "../../ui/parts";
import { failedMatches } from "./status";

const SHOWN_AT_FIRST = 10;
const MORE_SHOWN = 100;
/** The usual sentences for these end in "Nothing has changed", which is not so for the others. */
const SHORT_SENTENCES = new Map([
  ["damaged", "library.not_a_match"],
  ["too_large", "library.too_large"],
]);

function Refusal({ name, code, detail }: Omit<RefusedFile, "key">) {
  const shortKey = SHORT_SENTENCES.get(code);
  // The detail is in English, and says all that this sentence does.
  const isSaidInDetail = code === "damaged" && language() === "en";
  return (
    <li>
      <bdi>{name}</bdi>
      {!isSaidInDetail && <small>{shortKey ? t(shortKey) : codeSentence(code)}</small>}
      <Detail text={usefulDetail(new Problem(code, detail))} />
    </li>
  );
}

/** The files that could not be read and the matches that could not be reviewed, with the causes. */
export function Refusals({ refused }: { refused: RefusedFile[] }) {
  const [shownCount, setShownCount] = useState(SHOWN_AT_FIRST);
  const task = useTask();
  const all = [...refused, ...failedMatches.value];
  if (all.length === 0) return null;
  return (
    <Section title={t("library.refused", { count: all.length })}>
      <ul class="refusals">
        {all.slice(0, shownCount).map(({ key, ...refusal }) => (
          <Refusal key={key} {...refusal} />
        ))}
      </ul>
      <div class="pair">
        {all.length > shownCount && (
          <Button
            label={t("history.more")}
            onClick={() => setShownCount(shownCount + MORE_SHOWN)}
          />
        )}
        {refused.length > 0 && (
          <Button label={t("library.clear_refused")} onClick={() => task.run(clearRefusals)} />
        )}
      </div>
      <ProblemNote problem={task.problem} />
    </Section>
  );
}

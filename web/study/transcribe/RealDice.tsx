import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { pairText } from "../../locales/figures";
import { dateName, setupLine } from "../../locales/phrases";
import { deleteDraft, storedDrafts } from "../../storage/drafts";
import { onChangeElsewhere } from "../../storage/store";
import { Confirm } from "../../ui/Confirm";
import { Section } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { IconButton, ProblemNote, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import type { KeptDraft } from "../../worker/messages";
import { DraftForm, firstChoices } from "./DraftForm";
import { beginDraft } from "./lifeCycle";
import { draftTitle } from "./words";

/** The drafts in progress, above the form that begins another. */
export function RealDice() {
  const [choices] = useState(firstChoices);
  return (
    <DraftForm initial={choices} submitLabel={t("new.start")} onSubmit={beginDraft}>
      <p class="lead">{t("dice.about")}</p>
      <Drafts />
    </DraftForm>
  );
}

function Drafts() {
  const [changes, setChanges] = useState(0);
  const drafts = useLoaded(storedDrafts, [changes], true);
  const [doomed, setDoomed] = useState<KeptDraft>();
  const task = useTask();
  const reload = () => setChanges((count) => count + 1);
  useEffect(() => onChangeElsewhere(reload), []);
  if (!drafts.value?.length) return <ProblemNote problem={drafts.problem} />;
  return (
    <Section title={t("dice.drafts")}>
      {drafts.value.map((kept) => (
        <DraftTile key={kept.id} kept={kept} onDelete={() => setDoomed(kept)} />
      ))}
      <ProblemNote problem={task.problem} />
      {doomed && (
        <Confirm
          title={t("dice.delete_draft", { name: draftTitle(doomed.draft.setup) })}
          onClose={() => setDoomed(undefined)}
          onConfirm={() => task.run(() => deleteDraft(doomed.id).then(reload))}
        >
          <p>{t(doomed.replaces ? "dice.delete_correction.note" : "dice.delete_draft.note")}</p>
        </Confirm>
      )}
    </Section>
  );
}

function DraftTile({ kept, onDelete }: { kept: KeptDraft; onDelete(): void }) {
  const { setup, details } = kept.draft;
  const title = draftTitle(setup);
  const lines = [
    [setupLine(setup), details.event && isolated(details.event)]
      .filter(Boolean)
      .join(t("separator")),
    dateName(kept.changed),
  ];
  return (
    <Tile title={title} note={lines.join("\n")} onClick={() => go(`real_dice/${kept.id}`)}>
      <b class="draft-score">{pairText(kept.score)}</b>
      <span class="draft-delete">
        <IconButton
          icon="close"
          label={t("dice.delete_draft", { name: title })}
          onClick={onDelete}
        />
      </span>
    </Tile>
  );
}

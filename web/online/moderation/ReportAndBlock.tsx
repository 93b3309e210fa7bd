// Reporting and blocking, for any screen on which players meet:
//
//   <ReportAndBlock scene={{ player: id }} />, or with { match: code } or { tournament: code }
import { useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { Select } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button, Dialog, Pending, ProblemNote } from "../../ui/parts";
import { call, get } from "../api";
import type { Reportable } from "../httpTypes";
import { login } from "../login";
import { ReportForm, type Scene } from "./ReportForm";

interface Props {
  scene: Scene;
  /** Runs after somebody has been blocked or unblocked. */
  onBlockChange?(): void;
}

/** A quiet link that opens the dialog. A visitor with no account is not offered it. */
export function ReportAndBlock(props: Props) {
  const [isOpen, setOpen] = useState(false);
  if (!login.value) return null;
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t("conduct")}
      </button>
      {isOpen && <ConductDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Asks whom it is about, if the scene has several people, and offers Report and Block. */
export function ConductDialog({ scene, onBlockChange, onClose }: Props & { onClose(): void }) {
  const loaded = useLoaded(() => get("reportable", { query: scene }), []);
  const [chosenId, setChosenId] = useState<string>();
  const [isReporting, setReporting] = useState(false);
  const options = optionsAt(scene, loaded.value ?? []);
  const id = chosenId ?? options[0]?.[0];
  const person = loaded.value?.find((each) => each.id === id);

  function afterBlock() {
    onClose();
    onBlockChange?.();
  }
  if (isReporting) {
    return (
      <Dialog title={t("conduct")} onClose={onClose}>
        <ReportForm scene={scene} person={person} onClose={onClose} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("conduct")} onClose={onClose}>
      <Pending loaded={loaded} />
      {loaded.value && id === undefined && <p>{t("conduct.nobody")}</p>}
      {options.length > 1 ? (
        <Select label={t("conduct.whom")} value={id ?? ""} {...{ options }} onChange={setChosenId} />
      ) : (
        person && (
          <p class="lead">
            <bdi>{person.name}</bdi>
          </p>
        )
      )}
      <div class="stack">
        {loaded.value && id !== undefined && (
          <Button label={t("conduct.report")} onClick={() => setReporting(true)} />
        )}
        {person && <BlockButton person={person} onDone={afterBlock} />}
        <Button label={t("cancel")} onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** A tournament can itself be reported, which the empty id stands for. */
function optionsAt(scene: Scene, people: Reportable[]): [id: string, label: string][] {
  const options = people.map(({ id, name }): [string, string] => [id, name]);
  return scene.tournament ? [["", t("conduct.this_tournament")], ...options] : options;
}

function BlockButton({ person, onDone }: { person: Reportable; onDone(): void }) {
  const task = useTask();
  const { id, is_blocked } = person;
  async function toggle() {
    if (is_blocked) await call("DELETE", "account/blocks/{player}", { path: { player: id } });
    else await call("PUT", "account/blocks/{player}", { path: { player: id } });
    const name = isolated(person.name);
    toast(t(is_blocked ? "conduct.unblocked" : "conduct.blocked", { name }));
    onDone();
  }
  return (
    <>
      <Button
        label={t(is_blocked ? "conduct.unblock" : "conduct.block")}
        waiting={task.isRunning}
        onClick={() => task.run(toggle)}
      />
      {!is_blocked && <small>{t("conduct.block.note")}</small>}
      <ProblemNote problem={task.problem} />
    </>
  );
}

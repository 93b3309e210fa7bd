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

/** In place of a player's id. A tournament can itself be reported, and its organiser blocked. */
const THE_TOURNAMENT = "";

interface People {
  players: Reportable[];
  organiser?: Reportable;
  isOwnTournament: boolean;
}

interface Props {
  scene: Scene;
  /** The account that organises the scene's tournament, whether or not it has entered. */
  organiserId?: string | null;
  /** Runs after somebody has been blocked or unblocked. */
  onBlockChange?(): void;
  /** Runs when the dialog goes away. */
  onClose?(): void;
}

/** A quiet link that opens the dialog. A visitor with no account is not offered it. */
export function ReportAndBlock(props: Props) {
  const [isOpen, setOpen] = useState(false);
  if (!login.value) return null;
  function close() {
    setOpen(false);
    props.onClose?.();
  }
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t("conduct")}
      </button>
      {isOpen && <ConductDialog {...props} onClose={close} />}
    </>
  );
}

/** Asks whom it is about, if the scene has several people, and offers Report and Block. */
function ConductDialog(props: Props & { onClose(): void }) {
  const { scene, organiserId, onBlockChange, onClose } = props;
  const loaded = useLoaded(() => peopleAt(scene, organiserId), []);
  const [chosenId, setChosenId] = useState<string>();
  const [isReporting, setReporting] = useState(false);
  const options = loaded.value ? optionsAt(scene, loaded.value) : [];
  const id = chosenId ?? options[0]?.[0];
  const person = loaded.value?.players.find((each) => each.id === id);
  const organiser = id === THE_TOURNAMENT ? loaded.value?.organiser : undefined;
  const toBlock = person ?? organiser;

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
        <Select
          label={t("conduct.whom")}
          value={id ?? ""}
          {...{ options }}
          onChange={setChosenId}
        />
      ) : (
        person && (
          <p class="lead">
            <bdi>{person.name}</bdi>
          </p>
        )
      )}
      {organiser && (
        <p class="lead">{t("tournament.organised_by", { name: isolated(organiser.name) })}</p>
      )}
      <div class="stack">
        {id !== undefined && (
          <Button label={t("conduct.report")} onClick={() => setReporting(true)} />
        )}
        {toBlock && <BlockButton person={toBlock} onDone={afterBlock} />}
        <Button label={t("cancel")} onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** The server leaves the reader out, so nobody is offered himself. */
async function peopleAt(scene: Scene, organiserId?: string | null): Promise<People> {
  const [players, organisers] = await Promise.all([
    get("reportable", { query: scene }),
    organiserId ? get("reportable", { query: { player: organiserId } }) : undefined,
  ]);
  return { players, organiser: organisers?.[0], isOwnTournament: organisers?.length === 0 };
}

function optionsAt(scene: Scene, people: People): [id: string, label: string][] {
  const options = people.players.map(({ id, name }): [string, string] => [id, name]);
  if (!scene.tournament || people.isOwnTournament) return options;
  return [[THE_TOURNAMENT, t("conduct.this_tournament")], ...options];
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

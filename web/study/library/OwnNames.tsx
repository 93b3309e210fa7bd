import { useState } from "preact/hooks";
import { t } from "../../locales";
import { addOwnNames, removeOwnName, storedOwnNames } from "../../storage/ownNames";
import { storedStudies } from "../../storage/studies";
import { Section, TextField } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, ProblemNote } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import { type OfferedName, offeredNames } from "./offeredNames";
import { useStored } from "./useStored";

async function loadNames() {
  const [studies, own] = await Promise.all([storedStudies(), storedOwnNames()]);
  const imported = studies.filter((study) => study.imported);
  return {
    offered: offeredNames(imported, own),
    total: imported.length,
    his: imported.filter(({ side }) => side !== null).length,
  };
}

/** Asks under which names the player appears in his files. */
export function OwnNames() {
  const { value: loaded, reload } = useStored(loadNames);
  const [typed, setTyped] = useState("");
  const task = useTask();
  if (!loaded || loaded.offered.length === 0) return null;
  const { offered, total, his } = loaded;

  const change = (work: () => Promise<void>) => task.run(() => work().then(reload));
  const toggle = ({ name, key, isOwn }: OfferedName) =>
    change(() => (isOwn ? removeOwnName(key) : addOwnNames([{ name, key }])));
  function addTyped(event?: Event) {
    event?.preventDefault();
    change(async () => {
      await addOwnNames(await ask("own_names", { names: [typed] }));
      setTyped("");
    });
  }
  const hasName = offered.some(({ isOwn }) => isOwn);
  return (
    <Section title={t(hasName ? "library.names" : "library.which_name")}>
      <p>{hasName ? t("library.yours", { his, total }) : t("library.names.note")}</p>
      <div class="own-names">
        {offered.map((offer) => (
          <button
            key={offer.key}
            type="button"
            aria-pressed={offer.isOwn}
            onClick={() => toggle(offer)}
          >
            {offer.isOwn && <Icon name="check" />}
            <bdi>{offer.name}</bdi>
            <small>{t("history.count", { count: offer.matches })}</small>
          </button>
        ))}
      </div>
      <form class="with-button" onSubmit={addTyped}>
        <TextField
          label={t("library.other_name")}
          value={typed}
          longest={catalogue.longest_name}
          onChange={setTyped}
        />
        <Button label={t("account.add")} waiting={!typed.trim()} onClick={addTyped} />
      </form>
      <ProblemNote problem={task.problem} />
    </Section>
  );
}

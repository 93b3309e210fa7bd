import { t } from "../../locales";
import { storedStudies } from "../../storage/studies";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { showChosen } from "../history/chosenMatches";
import { useStored } from "./useStored";

/** Says how many imported matches have faults in their files, and leads to them. */
export function FaultyMatches({ isOnlyHis = false }) {
  const studies = (useStored(storedStudies).value ?? [])
    .filter(
      ({ imported, facts, side }) => imported && facts?.faults && !(isOnlyHis && side === null),
    )
    .map(({ id }) => id);
  if (studies.length === 0) return null;
  return (
    <Tile
      kind={isOnlyHis ? "uncounted" : ""}
      title={t("library.faults", { count: studies.length })}
      note={t("library.faults.note")}
      onClick={() => showChosen({ studies })}
    >
      <Icon name="next" />
    </Tile>
  );
}

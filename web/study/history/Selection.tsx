// Choosing matches in History, and deleting them.
import { t } from "../../locales";
import { storedCareer } from "../../storage/career";
import { deleteMatches } from "../../storage/deletion";
import { read } from "../../storage/store";
import { ConfirmButton } from "../../ui/Confirm";
import { useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button, ProblemNote } from "../../ui/parts";
import type { ProfileCareer } from "../profile/profileCareer";
import type { ListedMatch } from "./listedMatches";
import { MatchTile, matchName } from "./MatchTile";

/** The server keeps the matches that it lists, so deleting one here would not remove it. */
export const canDelete = ({ online }: ListedMatch) => online === undefined;

interface TileProps {
  match: ListedMatch;
  isSelected: boolean;
  onToggle(): void;
}

/** A tile that is ticked by a tap, and does not open. */
export function SelectableTile({ match, isSelected, onToggle }: TileProps) {
  return (
    <div class={`selectable ${canDelete(match) ? "" : "kept"}`}>
      {canDelete(match) && (
        <label>
          <input
            type="checkbox"
            class="tick-box"
            aria-label={matchName(match)}
            checked={isSelected}
            onChange={onToggle}
          />
        </label>
      )}
      <div inert>
        <MatchTile match={match} />
      </div>
    </div>
  );
}

interface BarProps {
  /** Every match that the search has found. No other is ever deleted, even if it was ticked. */
  matches: ListedMatch[];
  selected: Set<string>;
  career: ProfileCareer;
  onSelect(ids: Set<string>): void;
  onDeleted(): void;
}

export function SelectionBar({ matches, selected, career, onSelect, onDeleted }: BarProps) {
  const task = useTask();
  const deletable = matches.filter(canDelete).map(({ id }) => id);
  const ids = deletable.filter((id) => selected.has(id));
  const count = ids.length;
  const hasAll = count > 0 && count === deletable.length;

  async function deleteSelected() {
    // A match's stake is settled from its record, so that must be done while there is one.
    if ((await read(storedCareer)).state) await career.settle();
    await deleteMatches(ids);
    toast(t("history.deleted", { count }));
    onDeleted();
  }
  return (
    <>
      <ProblemNote problem={task.problem} />
      {deletable.length < matches.length && <small>{t("history.online_stays")}</small>}
      <div class="pair">
        <Button
          label={t(hasAll ? "history.select_none" : "history.select_all")}
          onClick={() => onSelect(new Set(hasAll ? [] : deletable))}
        />
        <ConfirmButton
          label={t("history.delete", { count })}
          title={t("history.delete.title", { count })}
          waiting={count === 0 || task.isRunning}
          onConfirm={() => task.run(deleteSelected)}
        >
          <p>{t("history.delete.note")}</p>
        </ConfirmButton>
      </div>
    </>
  );
}

import { useMemo, useState } from "preact/hooks";
import { t } from "../../locales";
import { NothingYet } from "../../play/NothingYet";
import { Button, Page, Pending, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import { MatchFileOpener } from "../MatchFileOpener";
import type { ProfileCareer } from "../profile/profileCareer";
import { ChosenList } from "./ChosenList";
import { chosenHere } from "./chosenMatches";
import { Doors } from "./Doors";
import { changeSearch, search, showMore, shownCount } from "./keptSearch";
import { MatchTile, wordsOf } from "./MatchTile";
import { SearchFields } from "./SearchFields";
import { canDelete, SelectableTile, SelectionBar } from "./Selection";
import { EVERYTHING, found, isNarrowed } from "./search";
import { type UseOnlineMatches, useListedMatches } from "./useListedMatches";

/** A shorter list is taken in at a glance. */
const FEWEST_MATCHES_TO_SEARCH = 5;

interface Props {
  useOnlineMatches: UseOnlineMatches;
  career: ProfileCareer;
}

/** The matches that another screen has chosen, if the address has a `detail`, or else all. */
export function History({ detail, ...props }: Props & { detail: string }) {
  const chosen = detail && chosenHere();
  if (!chosen) return <EveryMatch {...props} />;
  return <ChosenList chosen={chosen} useOnlineMatches={props.useOnlineMatches} />;
}

/** Every match that the player has finished or imported. */
function EveryMatch({ useOnlineMatches, career }: Props) {
  const isSearching = isNarrowed(search.value);
  const needsEveryMatch = isSearching || search.value.order !== "latest";
  const wanted = needsEveryMatch ? Infinity : shownCount.value;
  const { all, stored, server } = useListedMatches(useOnlineMatches, wanted);
  const [selected, setSelected] = useState<Set<string>>();

  const matches = useMemo(() => found(all, search.value, wordsOf), [all, search.value]);
  const hasServerAnswered = !server.isLoading && !server.hasFailed;
  const isEmpty = stored.value && all.length === 0 && hasServerAnswered;
  const hasSearch = needsEveryMatch || all.length >= FEWEST_MATCHES_TO_SEARCH;

  function toggle(id: string) {
    const changed = new Set(selected);
    if (!changed.delete(id)) changed.add(id);
    setSelected(changed);
  }
  function finishDeleting() {
    setSelected(undefined);
    stored.reload();
  }
  const selectButton = (selected || all.some(canDelete)) && (
    <button
      type="button"
      class="link"
      onClick={() => setSelected(selected ? undefined : new Set())}
    >
      {t(selected ? "cancel" : "history.select")}
    </button>
  );
  const selectionBar = selected && (
    <SelectionBar
      {...{ matches, selected, career }}
      onSelect={setSelected}
      onDeleted={finishDeleting}
    />
  );
  return (
    <Page title={t("history")} kind="history" tools={selectButton} footer={selectionBar}>
      {!selected && <Doors />}
      <Pending loaded={stored} />
      {server.hasFailed && <small role="status">{t("history.offline")}</small>}
      {isEmpty && <NothingYet icon="history" text={t("history.empty")} />}
      {hasSearch && <SearchFields matches={all} search={search.value} onChange={changeSearch} />}
      <div class="stack">
        {hasSearch && (isSearching || !server.hasMore) && (
          <div class="match-count">
            <small role="status">{t("history.count", { count: matches.length })}</small>
            {isSearching && (
              <button type="button" class="link" onClick={() => changeSearch(EVERYTHING)}>
                {t("history.show_all")}
              </button>
            )}
          </div>
        )}
        {matches
          .slice(0, shownCount.value)
          .map((match) =>
            selected ? (
              <SelectableTile
                key={match.id}
                match={match}
                isSelected={selected.has(match.id)}
                onToggle={() => toggle(match.id)}
              />
            ) : (
              <MatchTile key={match.id} match={match} />
            ),
          )}
        {stored.value && server.isLoading && <Progress label={t("online.connecting")} />}
        {(server.hasMore || matches.length > shownCount.value) && (
          <Button label={t("history.more")} onClick={showMore} />
        )}
      </div>
      {!selected && <MatchFileOpener />}
      {!selected && <Button label={t("verify")} onClick={() => go("verify")} />}
    </Page>
  );
}

import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../locales";
import { NothingYet } from "../../play/NothingYet";
import { read } from "../../storage/store";
import { idsUnder } from "../../storage/studyRows";
import { Button, Page, Pending, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import type { StoredStudy, Summary } from "../../worker/messages";
import { useStored } from "../library/useStored";
import { MatchFileOpener } from "../MatchFileOpener";
import type { ProfileCareer } from "../profile/profileCareer";
import { Doors } from "./Doors";
import { listedMatches, type OnlineMatch, type StoredMatches } from "./listedMatches";
import { MatchTile, wordsOf } from "./MatchTile";
import { SearchFields } from "./SearchFields";
import { canDelete, SelectableTile, SelectionBar } from "./Selection";
import { EVERYTHING, found, isNarrowed, type Search } from "./search";

const MATCHES_PER_PAGE = 50;
/** A shorter list is taken in at a glance. */
const FEWEST_MATCHES_TO_SEARCH = 5;

/** The player's finished online matches, as far as the server has told them. */
export interface OnlineMatches {
  matches: OnlineMatch[];
  hasMore: boolean;
  hasFailed: boolean;
  isLoading: boolean;
}

interface Props {
  /** A hook that fetches at least the latest `wanted` online matches. */
  useOnlineMatches(wanted: number): OnlineMatches;
  career: ProfileCareer;
}

// These outlast the screen, so that Back from a match finds the list as it was left.
const search = signal(EVERYTHING);
const shownCount = signal(MATCHES_PER_PAGE);

function changeSearch(changes: Partial<Search>) {
  search.value = { ...search.value, ...changes };
  shownCount.value = MATCHES_PER_PAGE;
}

function showMore() {
  shownCount.value += MATCHES_PER_PAGE;
}

const storedMatches = () =>
  read(
    async (store): Promise<StoredMatches> => ({
      copies: await store.list<Summary>("summary/"),
      studies: await store.list<StoredStudy>("study/"),
      onlineIds: await idsUnder(store, "code/"),
    }),
  );

/** Every match that the player has finished or imported. */
export function History({ useOnlineMatches, career }: Props) {
  const stored = useStored(storedMatches);
  const isSearching = isNarrowed(search.value);
  const needsEveryMatch = isSearching || search.value.order !== "latest";
  const server = useOnlineMatches(needsEveryMatch ? Infinity : shownCount.value);
  const [selected, setSelected] = useState<Set<string>>();

  const all = useMemo(
    () => (stored.value ? listedMatches(stored.value, server.matches) : []),
    [stored.value, server.matches],
  );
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

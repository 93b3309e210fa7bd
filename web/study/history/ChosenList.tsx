import { useMemo } from "preact/hooks";
import { isolated, t } from "../../locales";
import { Button, Page, Pending, Progress } from "../../ui/parts";
import { go } from "../../ui/router";
import { opponentName } from "../insights/words";
import { useHistoryState } from "../puzzles/useHistoryState";
import type { Chosen } from "./chosenMatches";
import { changeSearch, MATCHES_PER_PAGE } from "./keptSearch";
import { MatchTile } from "./MatchTile";
import { EVERYTHING } from "./search";
import { type UseOnlineMatches, useListedMatches } from "./useListedMatches";

interface Props {
  chosen: Chosen;
  useOnlineMatches: UseOnlineMatches;
}

/** Just the matches that another screen has counted. */
export function ChosenList({ chosen, useOnlineMatches }: Props) {
  const { all, stored, server } = useListedMatches(useOnlineMatches, Infinity);
  const [shownCount, setShownCount] = useHistoryState("shown", () => MATCHES_PER_PAGE);
  const matches = useMemo(() => {
    const ids = new Set(chosen.studies);
    return all.filter(({ study }) => study && ids.has(study.id));
  }, [all, chosen]);

  const isOfOpponent = chosen.opponent !== undefined;
  const name = isolated(opponentName(chosen.opponent ?? ""));
  const opponent = isOfOpponent ? matches.find((match) => match.opponent)?.opponent : undefined;
  const againstHim = opponent ? all.filter((match) => match.opponent?.key === opponent.key) : [];
  const hasOthers = againstHim.length > matches.length;
  function showAllAgainstHim() {
    changeSearch({ ...EVERYTHING, opponent: opponent?.key });
    go("history");
  }
  return (
    <Page
      title={isOfOpponent ? t("history.against", { name }) : t("history.faults")}
      kind="history"
    >
      <Pending loaded={stored} />
      {server.hasFailed && <small role="status">{t("history.offline")}</small>}
      {!isOfOpponent && <small>{t("library.faults.note")}</small>}
      <div class="stack">
        {stored.value && (
          <div class="match-count">
            <small role="status">
              {t(hasOthers ? "history.counted" : "history.count", { count: matches.length })}
            </small>
            {hasOthers && (
              <button type="button" class="link" onClick={showAllAgainstHim}>
                {t("history.all_against", { count: againstHim.length })}
              </button>
            )}
          </div>
        )}
        {matches.slice(0, shownCount).map((match) => (
          <MatchTile key={match.id} match={match} />
        ))}
        {stored.value && server.isLoading && <Progress label={t("online.connecting")} />}
        {matches.length > shownCount && (
          <Button
            label={t("history.more")}
            onClick={() => setShownCount(shownCount + MATCHES_PER_PAGE)}
          />
        )}
      </div>
    </Page>
  );
}

// A tournament as it stands now. Players and spectators have it from three small feeds.
// Its organiser needs every game, so he asks for the whole of it after each change.
import { useEffect, useState } from "preact/hooks";
import type { Loaded } from "../../ui/hooks";
import { useLoaded } from "../../ui/hooks";
import { call, get } from "../api";
import type { StepRequest, TournamentView } from "../httpTypes";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { fromFeeds, type ShownTournament } from "./fromFeeds";

export function useTournament(code: string) {
  const token = login.value?.token;
  const board = useLive("tournaments/{code}/board", code);
  const players = useLive("tournaments/{code}/entrants", code).value?.players;
  const own = useLive(token ? "account/tournaments" : undefined).value?.tournaments;
  const part = own?.find((tournament) => tournament.code === code);

  const [whole, setWhole] = useState<TournamentView>();
  useEffect(() => setWhole(undefined), [token]);
  const keep = (fresh: TournamentView) =>
    setWhole((kept) => (kept && kept.revision > fresh.revision ? kept : fresh));
  const loadWhole = async () => keep(await get("tournaments/{code}", { path: { code } }));
  async function takeStep(step: StepRequest) {
    keep(await call("POST", "tournaments/{code}", { path: { code }, body: step }));
  }

  // His own feed does not list a tournament that has ended.
  const hasEnded = board.value?.status === "finished" || board.value?.status === "cancelled";
  const hasLostHisPart = own !== undefined && !part && (hasEnded || whole?.you != null);
  const needsWhole = Boolean(part?.is_organiser || whole?.is_organiser || hasLostHisPart);
  const revision = board.value?.revision ?? 0;
  const isWholeFresh = whole !== undefined && whole.revision >= revision;
  const fetched = useLoaded(async () => {
    if (needsWhole && !isWholeFresh) await loadWhole();
  }, [needsWhole, revision, token]);

  // The board may say that it has ended a moment after his own feed has dropped it.
  const [lastPart, setLastPart] = useState(part);
  useEffect(() => {
    if (part || !own) setLastPart(part);
  }, [part, own]);

  function shown(): ShownTournament | undefined {
    if (isWholeFresh || (needsWhole && whole)) return whole;
    const isAwaited = (token && !own) || (needsWhole && (part?.is_organiser || !lastPart));
    if (!board.value || !players || isAwaited) return undefined;
    return fromFeeds(board.value, players, part ?? lastPart, whole?.games);
  }
  const loaded: Loaded<ShownTournament> = {
    value: shown(),
    problem: board.problem ?? fetched.problem,
  };
  return { loaded, takeStep, loadWhole };
}

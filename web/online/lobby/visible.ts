import type { LobbyMatch, LobbyPlayer, LobbyView, TournamentSummary } from "../httpTypes";

/** The lobby, which is the same for all, without the reader himself and those he has blocked. */
export function visibleTo(lobby: LobbyView, ownId: string | undefined, hidden: string[]) {
  const isShown = ({ id }: LobbyPlayer) => id === null || !hidden.includes(id);
  const isOther = (player: LobbyPlayer) => player.id !== ownId && isShown(player);
  const isOfOthers = ({ players }: LobbyMatch) => players.every(isOther);
  return {
    seeks: lobby.seeks.filter(({ player }) => isOther(player)),
    online: lobby.online.filter(isOther),
    watch: lobby.watch.filter(isOfOthers),
    results: lobby.results.filter(isOfOthers),
  };
}

/** The public tournaments, without those whose organisers the reader has blocked. */
export const visibleTournaments = (tournaments: TournamentSummary[], hidden: string[]) =>
  tournaments.filter(({ organiser_id }) => organiser_id === null || !hidden.includes(organiser_id));

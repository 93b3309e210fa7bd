import { call } from "../api";
import type { Player } from "../httpTypes";

/** Asks a player to be a friend, or accepts his request. */
export const befriend = ({ id }: Player) =>
  call("PUT", "account/friends/{player}", { path: { player: id } });

/** Ends a friendship, or a request for one in either direction. */
export const unfriend = ({ id }: Player) =>
  call("DELETE", "account/friends/{player}", { path: { player: id } });

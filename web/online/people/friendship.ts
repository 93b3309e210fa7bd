import { Problem } from "../../base/problem";
import { call } from "../api";
import type { Player } from "../httpTypes";

/** Asks a player to be a friend, or accepts his request. */
export const befriend = ({ id }: Player) =>
  call("PUT", "account/friends/{player}", { path: { player: id } }).catch((problem) => {
    // The server has one refusal for a block, and its usual sentence is about playing.
    throw problem.code === "cannot_meet" ? new Problem("cannot_befriend") : problem;
  });

/** Ends a friendship, or a request for one in either direction. */
export const unfriend = ({ id }: Player) =>
  call("DELETE", "account/friends/{player}", { path: { player: id } });

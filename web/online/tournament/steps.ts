// Taking steps in a tournament. The server's view says which are on offer: the page knows no rule.
import { call } from "../api";
import type { Actions, StepRequest } from "../httpTypes";
import type { ShownTournament } from "./fromFeeds";

export type Action = StepRequest["action"];

/** What each part of a tournament's screen is given. `takeStep` also refreshes the screen. */
export interface TournamentProps {
  tournament: ShownTournament;
  takeStep(step: StepRequest): Promise<void>;
}

/** Whether the server would take this step now. */
export const allows = (actions: Actions | undefined, action: Action) =>
  actions?.allowed.includes(action) ?? false;

/** Whether a step belongs on the screen: it is allowed, or there is a reason why not to show. */
export const mentions = (actions: Actions | undefined, action: Action) =>
  allows(actions, action) || actions?.refused[action] !== undefined;

/** Asks which running games a step would end, without taking it. */
export const previewStep = ({ code }: ShownTournament, step: StepRequest) =>
  call("POST", "tournaments/{code}/preview", { path: { code }, body: step });

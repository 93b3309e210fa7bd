// Where a finished match was played. A record does not say, so the device and the server are asked.

import { hosting } from "../../base/hosting";
import { timedOutSide } from "../../storage/matches";
import { read } from "../../storage/store";
import { codeOf, type Header } from "../../storage/witnessedMatches";
import { useLoaded } from "../../ui/hooks";
import type { Summary } from "../../worker/messages";
import { get, isCode } from "../api";
import type { MatchView } from "../httpTypes";
import { login } from "../login";
import { keepOnlineMatches, keptOnlineMatch } from "./keptMatches";
import { READER } from "./readerAsYou";
import { seatMark } from "./seatNames";

export interface Origin {
  /** It was played against the computer, or as Pass & Play on this device. */
  isLocal: boolean;
  /** Whose clock ran out, in Pass & Play. */
  timedOutSide?: number;
  code?: string;
  match?: MatchView;
  /** The reader's seat, if he played it online. */
  side?: number | null;
}

/** `id` is a dice commitment, or the code of a match on the server. */
type Finished = Pick<Summary, "id" | "setup">;

async function fromDevice({ id, setup }: Finished): Promise<Origin> {
  if (setup.level || (await read((store) => store.get(`header/${id}`))))
    return { isLocal: true, timedOutSide: await timedOutSide(id) };
  const match = await keptOnlineMatch(id);
  const code = match?.code ?? (await codeOf(id));
  const header = code ? await read((store) => store.get<Header>(`header/${code}`)) : undefined;
  return { isLocal: false, code, match, side: header?.side ?? match?.side };
}

async function fromServer(id: string): Promise<Origin | null> {
  const token = login.value?.token;
  const match = isCode(id)
    ? await get("matches/{code}", { path: { code: id } })
    : await get("commitments/{commitment}", { path: { commitment: id } });
  if (!match) return null;
  // The copy is only a convenience, so a full disk must not hide the answer.
  if (login.value?.token === token) await keepOnlineMatches([match]).catch(() => {});
  return { isLocal: false, code: match.code, match, side: match.side };
}

/** What the device knows comes first, and then the server's word, until which it `isAsking`. */
export function useOrigin(summary?: Finished): { origin?: Origin; isAsking: boolean } {
  const known = useLoaded(async () => summary && fromDevice(summary), [summary?.id]).value;
  const shouldAsk = Boolean(known && !known.isLocal && hosting.online && navigator.onLine);
  const fetched = useLoaded(
    async () => (summary && shouldAsk ? fromServer(summary.id) : undefined),
    [summary?.id, shouldAsk],
  );
  const hasAnswer = fetched.value !== undefined || fetched.problem !== undefined;
  // The device remembers the seat of a guest whom the server no longer knows.
  const origin = fetched.value && { ...fetched.value, side: known?.side ?? fetched.value.side };
  return { origin: origin ?? known, isAsking: !known || (shouldAsk && !hasAnswer) };
}

/** The server's view of a match, if `id` is a code or the device has listed the match. */
export const onlineMatchOf = async (id: string): Promise<MatchView | undefined> =>
  isCode(id) ? (await fromServer(id))?.match : keptOnlineMatch(id);

/** For each of a record's players, the mark that the server gives him. */
export const marksOf = (names: string[], match?: MatchView) =>
  names.map((name, side) => {
    const isReader = name === READER && side === match?.side;
    return match && (isReader || match.players[side] === name) ? seatMark(match, side) : undefined;
  });

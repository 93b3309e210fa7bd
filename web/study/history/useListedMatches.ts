import { useMemo } from "preact/hooks";
import { read } from "../../storage/store";
import { idsUnder } from "../../storage/studyRows";
import type { StoredStudy, Summary } from "../../worker/messages";
import { useStored } from "../library/useStored";
import { listedMatches, type OnlineMatch, type StoredMatches } from "./listedMatches";

/** The player's finished online matches, as far as the server has told them. */
export interface OnlineMatches {
  matches: OnlineMatch[];
  hasMore: boolean;
  hasFailed: boolean;
  isLoading: boolean;
}

/** A hook that fetches at least the latest `wanted` online matches. */
export type UseOnlineMatches = (wanted: number) => OnlineMatches;

const storedMatches = () =>
  read(
    async (store): Promise<StoredMatches> => ({
      copies: await store.list<Summary>("summary/"),
      studies: await store.list<StoredStudy>("study/"),
      onlineIds: await idsUnder(store, "code/"),
    }),
  );

/** `all` the matches of the device and the server, with the state of each of those sources. */
export function useListedMatches(useOnlineMatches: UseOnlineMatches, wanted: number) {
  const stored = useStored(storedMatches);
  const server = useOnlineMatches(wanted);
  const all = useMemo(
    () => (stored.value ? listedMatches(stored.value, server.matches) : []),
    [stored.value, server.matches],
  );
  return { all, stored, server };
}

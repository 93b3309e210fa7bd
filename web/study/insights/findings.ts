// Having Python sum up the stored digests, and keeping its answer to show at once the next time.
//
//   insights   the latest findings over all matches; they can always be made again
import { digestKey } from "../../storage/digests";
import { read, write } from "../../storage/store";
import { ask } from "../../worker/client";
import type {
  Digest,
  InsightsFilter,
  InsightsView,
  OwnStudy,
  StoredStudy,
} from "../../worker/messages";

const KEY = "insights";
/** Findings that were kept in any other shape are passed over. */
const VERSION = 2;

export const EVERY_MATCH: InsightsFilter = { period: "all", variant: null, source: "all" };

export const isUnfiltered = ({ period, variant, source }: InsightsFilter) =>
  period === "all" && variant === null && source === "all";

/** How many stored matches cannot be counted, for each reason. */
export interface Uncounted {
  withoutDigest: number;
  withoutSide: number;
  withHelp: number;
}

export interface Findings extends Uncounted {
  /** How many stored matches can be counted, whatever the filter. */
  counted: number;
  /** It is absent while no match at all can be counted. */
  view?: InsightsView;
}

export interface OwnStudies extends Uncounted {
  studies: OwnStudy[];
}

/** Thousands of digests take Python a while to parse, so it is sent no more than it uses. */
function withoutOpponentsErrors(digest: Digest, side: number): Digest {
  const sides = digest.sides.map((each, index) =>
    index === side ? each : { ...each, plans: {}, kinds: {}, leaks: {}, occasions: {} },
  );
  return { ...digest, sides: sides as Digest["sides"] };
}

/** The reviewed matches in which the player's side is known. */
export async function ownStudies(): Promise<OwnStudies> {
  // Python loads its code while the store is read. If it cannot, the real question says so.
  ask("insights", { studies: [], chosen: EVERY_MATCH, today: today() }).catch(() => {});
  const prefix = digestKey("");
  const [rows, keys, digests] = await read((store) =>
    Promise.all([
      store.list<StoredStudy>("study/"),
      store.keys(prefix),
      store.list<Digest>(prefix),
    ]),
  );
  const digestsByKey = new Map(keys.map((key, index) => [key, digests[index]]));
  const own: OwnStudies = { studies: [], withoutDigest: 0, withoutSide: 0, withHelp: 0 };
  for (const { id, side, imported, was_helped } of rows) {
    const digest = digestsByKey.get(digestKey(id));
    if (was_helped) own.withHelp += 1;
    else if (!digest) own.withoutDigest += 1;
    else if (side === null) own.withoutSide += 1;
    else own.studies.push({ id, side, imported, digest: withoutOpponentsErrors(digest, side) });
  }
  return own;
}

/** The device's own date, such as "2026-03-14". */
function today() {
  const now = new Date();
  const sameDayInUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(sameDayInUtc).toISOString().slice(0, "2026-03-14".length);
}

/** Sums up the studies that are `chosen`. */
export async function findingsOf(own: OwnStudies, chosen: InsightsFilter): Promise<Findings> {
  const { studies, ...uncounted } = own;
  const view = studies.length
    ? await ask("insights", { studies, chosen, today: today() })
    : undefined;
  const findings = { ...uncounted, counted: studies.length, view };
  // A full disk only costs the next opening its head start.
  if (isUnfiltered(chosen)) keep(findings).catch(() => {});
  return findings;
}

const keep = (findings: Findings) =>
  write((store) =>
    findings.view ? store.put(KEY, { version: VERSION, findings }) : store.delete(KEY),
  );

/** The findings over all matches, as they were when last worked out. */
export async function keptFindings() {
  const kept = await read((store) => store.get<{ version: number; findings: Findings }>(KEY));
  return kept?.version === VERSION ? kept.findings : undefined;
}

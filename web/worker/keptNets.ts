// The nets that come when they are needed. The service worker caches all the rest of the site.
// These are kept by whoever fetches them, the page or a worker, because on a first visit that may
// be before there is a service worker. A file is named by its contents, so an update that leaves a
// net unchanged finds it still here.
import runtime from "../generated/runtime.json";

interface NetFile {
  url: string;
  size: number;
}

const CACHE_NAME = "tavla-nets";
const FILES = new Map<string, NetFile>(Object.entries(runtime.weights));
const ON_DEMAND: string[] = runtime.on_demand;
/** A worker's script is in assets/. */
const SITE_FOLDER = "document" in globalThis ? "." : "..";

const addressOf = ({ url }: NetFile) => new URL(`${SITE_FOLDER}/${url}`, location.href).href;

/** There is no cache over plain http, or where storage is forbidden. */
const openCache = async () => globalThis.caches?.open(CACHE_NAME).catch(() => undefined);

/** The file of a family's net, if that is one that comes when needed. */
export const onDemandFile = (family: string) =>
  ON_DEMAND.includes(family) ? FILES.get(family) : undefined;

/** The kept copies of a net, of any release. Editions in other folders have their own. */
async function copiesOf(file: NetFile, cache: Cache | undefined): Promise<Request[]> {
  const beforeDigest = addressOf(file).replace(/[^-]*$/, "");
  const kept = (await cache?.keys()) ?? [];
  return kept.filter(({ url }) => url.startsWith(beforeDigest));
}

async function keep(file: NetFile, bytes: ArrayBuffer, cache: Cache) {
  const older = (await copiesOf(file, cache)).filter(({ url }) => url !== addressOf(file));
  await cache.put(addressOf(file), new Response(bytes));
  await Promise.all(older.map((request) => cache.delete(request)));
}

/** A net's bytes, from the cache or else the network. It gives nothing if they cannot be had. */
export async function netBytes(file: NetFile, download = fetch): Promise<Uint8Array | undefined> {
  try {
    const cache = await openCache();
    const kept = await cache?.match(addressOf(file));
    if (kept) return new Uint8Array(await kept.arrayBuffer());
    const response = await download(addressOf(file));
    const bytes = await response.arrayBuffer();
    // A hotel's sign-in page, say, must not be kept for ever in the net's place.
    if (!response.ok || bytes.byteLength !== file.size) return undefined;
    // With a full disk the net still serves for this visit.
    if (cache) await keep(file, bytes, cache).catch(() => {});
    return new Uint8Array(bytes);
  } catch {
    return undefined;
  }
}

/** Fetches and keeps a net, if it is one that comes when needed. It says whether the net is here. */
export async function keepNet(family: string): Promise<boolean> {
  const file = onDemandFile(family);
  return !file || (await netBytes(file)) !== undefined;
}

/** The families of which only another release's net is kept. */
export async function outdatedNets(): Promise<string[]> {
  const cache = await openCache();
  const outdated = [];
  for (const [family, file] of FILES) {
    const copies = await copiesOf(file, cache);
    if (copies.length && copies.every(({ url }) => url !== addressOf(file))) outdated.push(family);
  }
  return outdated;
}

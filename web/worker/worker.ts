// Starts Python and answers the page's commands, one at a time and in order.
import { type Lockfile, loadPyodide } from "pyodide";
import runtime from "../generated/runtime.json";
import { type Kernel, loadKernel } from "./kernel";

export interface Request {
  id: number;
  name: string;
  given: string;
  file: Uint8Array | undefined;
  nets: string[];
}

export type Response =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "answer"; id: number; json: string }
  | { kind: "died"; detail: string };

const send = (response: Response) => postMessage(response);
const locate = (url: string) => new URL(`../${url}`, location.href).href; // this file is in assets/
const die = (error: unknown) => send({ kind: "died", detail: String(error) });

/** Counts the bytes of what Pyodide fetches. It gets each response untouched, so that the browser
 * can reuse compiled code. Pyodide would wait for ever on a failed download, so that is fatal. */
function reportDownloads() {
  const [plainFetch, total] = [fetch, runtime.interpreter.size + runtime.library.size];
  let loaded = 0;
  async function count(response: globalThis.Response) {
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      send({ kind: "progress", fraction: Math.min(loaded / total, 1) });
    }
  }
  self.fetch = (...request) => {
    const response = plainFetch(...request);
    response.then((arrived) => count(arrived.clone())).catch(die);
    return response;
  };
  return plainFetch;
}

const plainFetch = reportDownloads();

async function download(url: string | undefined) {
  const response = url ? await plainFetch(locate(url)).catch(() => undefined) : undefined;
  const data = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  return data && new Uint8Array(data);
}

const NOT_DOWNLOADED = "the search kernel could not be downloaded";
let kernel: Kernel | string = NOT_DOWNLOADED;
const weights = new Map<string, Uint8Array | string>();

/** Python cannot wait for the network, so what a command may need is fetched before it runs.
 * A download that failed is tried again. */
async function fetchNets(families: string[]) {
  const files: Record<string, { url: string } | undefined> = runtime.weights;
  if (families.length && kernel === NOT_DOWNLOADED) {
    const bytes = await download(runtime.kernel.url);
    kernel = bytes ? await loadKernel(bytes) : NOT_DOWNLOADED;
  }
  for (const family of families.filter((family) => typeof weights.get(family) !== "object")) {
    const bytes = await download(files[family]?.url);
    weights.set(family, bytes ?? `the ${family} weights could not be downloaded`);
  }
}

async function start() {
  const python = await loadPyodide({
    indexURL: locate(runtime.loader.url.replace(/[^/]*$/, "")),
    stdLibURL: locate(runtime.library.url),
    lockFileContents: runtime.lock as unknown as Lockfile,
  });
  const host = { kernel: () => kernel, weights: (family: string) => weights.get(family) };
  const answer = python.pyimport("bridge").connect(host);
  send({ kind: "ready" });
  return answer as (name: string, given: string, file: Uint8Array | undefined) => string;
}

const started = start();
let queue: Promise<unknown> = started.catch(die);

self.onmessage = ({ data: { id, name, given, file, nets } }: MessageEvent<Request>) => {
  const fetched = queue.then(() => fetchNets(nets));
  queue = Promise.all([started, fetched])
    .then(([answer]) => send({ kind: "answer", id, json: answer(name, given, file) }))
    .catch(die);
};

// What Python needs for some commands only: the kernel, the nets' weights, the coach's code and the
// file readers. Python cannot wait for the network, so these are fetched before a command runs.
// A download that failed is tried again for the next command that needs it.
import runtime from "../generated/runtime.json";
import { netBytes, onDemandFile } from "./keptNets";
import { type Kernel, loadKernel } from "./kernel";
import type { Commands } from "./messages";
import { locate, plainFetch } from "./startPython";

const KERNEL_NOT_DOWNLOADED = "the search kernel could not be downloaded";
const COMMANDS_THAT_READ_MATCH_FILES: (keyof Commands)[] = [
  "study",
  "review",
  "count_acts",
  "judge_deeply",
  "judge_one_deeply",
  "judge_by_rollout",
  "replay_file",
  "digest",
  "start_identity",
  "export_name",
  "convert",
  "position_in_file",
  "draft_from_file",
];

// A string in place of the kernel or of weights says why they are missing.
let kernel: Kernel | string = KERNEL_NOT_DOWNLOADED;
const weights = new Map<string, Uint8Array | string>();
let coach: Uint8Array | undefined;
let readers: Uint8Array | undefined;

/** The object through which bridge.py gets what has been fetched. */
export const host = {
  kernel: () => kernel,
  weights: (family: string) => weights.get(family),
  coach: () => coach,
  readers: () => readers,
};

/** A file's bytes, or nothing if they could not be had. */
async function download(url: string) {
  try {
    const response = await plainFetch(locate(url));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/** Fetches the weights of these families, and the kernel that runs them. */
export async function fetchNets(families: string[]) {
  if (families.length > 0 && kernel === KERNEL_NOT_DOWNLOADED) {
    const bytes = await download(runtime.kernel.url);
    if (bytes) kernel = await loadKernel(bytes);
  }
  const files: Record<string, { url: string } | undefined> = runtime.weights;
  for (const family of families) {
    if (weights.get(family) instanceof Uint8Array) continue;
    const file = files[family];
    const onDemand = onDemandFile(family);
    const bytes = await (onDemand ? netBytes(onDemand, plainFetch) : file && download(file.url));
    weights.set(family, bytes ?? `the ${family} weights could not be downloaded`);
  }
}

/** Fetches the coach's code. */
export async function fetchCoach() {
  coach ??= await download(runtime.coach.url);
}

/** Fetches the libraries that read match files, if this command needs them. */
export async function fetchReaders(command: keyof Commands) {
  if (!COMMANDS_THAT_READ_MATCH_FILES.includes(command)) return;
  readers ??= await download(runtime.readers.url);
}

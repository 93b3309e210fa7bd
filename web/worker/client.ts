// The page's side of the worker. Commands queue while it starts, and one that dies is replaced.
import { signal } from "@preact/signals";
import { Problem } from "../shell/problem";
import type { Commands } from "./messages";
import type { Request, Response } from "./worker";

/** How much of Python has been downloaded, from 0 to 1. */
export const downloaded = signal(0);
export const isReady = signal(false);

const waiting = new Map<number, { resolve(json: string): void; reject(error: Problem): void }>();
let worker: Worker | undefined;
let lastId = 0;

function bury(detail: string) {
  worker?.terminate();
  worker = undefined;
  isReady.value = false;
  for (const { reject } of waiting.values()) reject(new Problem("worker", detail));
  waiting.clear();
}

function receive(response: Response) {
  if (response.kind === "progress") downloaded.value = Math.floor(response.fraction * 50) / 50;
  else if (response.kind === "died") bury(response.detail);
  else if (response.kind === "ready") {
    performance.mark("python-ready");
    isReady.value = true;
  } else {
    waiting.get(response.id)?.resolve(response.json);
    waiting.delete(response.id);
  }
}

export function startWorker(): Worker {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = (message) => receive(message.data);
    worker.onerror = (event) => {
      event.preventDefault();
      bury(event.message ?? "the worker could not be loaded");
    };
  }
  return worker;
}

/** Runs a command in Python. `nets` are the weights that it may need. */
export async function ask<Name extends keyof Commands>(
  name: Name,
  given: Commands[Name]["given"],
  nets: string[] = [],
): Promise<Commands[Name]["value"]> {
  const { file, ...rest } = given as { file?: Uint8Array };
  const request: Request = { id: ++lastId, name, given: JSON.stringify(rest), file, nets };
  const answer = JSON.parse(
    await new Promise<string>((resolve, reject) => {
      waiting.set(request.id, { resolve, reject });
      startWorker().postMessage(request);
    }),
  );
  if (answer.error) throw new Problem(answer.error.code, answer.error.detail);
  return answer.value;
}

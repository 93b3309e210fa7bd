// The server's HTTP routes, and this device's login.
import { signal } from "@preact/signals";
import { Problem } from "../shell/problem";

const KEY = "tavla-royale-login";
const PATIENCE = 20_000;

interface Login {
  version: 1;
  token: string;
  /** The account's profile as this device last saved it. */
  backup?: { revision: number; digest: number; time: number };
}

function stored(): Login | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export const login = signal(stored());

export function keepLogin(kept: Omit<Login, "version"> | undefined) {
  login.value = kept && { ...kept, version: 1 };
  try {
    localStorage.setItem(KEY, JSON.stringify(login.value ?? null));
  } catch {
    // It holds until the tab closes.
  }
}

addEventListener("storage", ({ key }) => {
  if (key === KEY) login.value = stored();
});

export const address = (path: string) => new URL(`api/v1/${path}`, location.href).href;

/** A match on the server has a short code, and one on this device a long id. */
export const isCode = (id: string) => /^[0-9A-Z]{8}$/i.test(id);

export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const [token, isFile] = [login.value?.token, body instanceof Blob];
  const response = await fetch(address(path), {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Content-Type": isFile ? "application/gzip" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    signal: path.includes("profile") ? undefined : AbortSignal.timeout(PATIENCE),
  }).catch(() => undefined);
  if (response?.ok) return response;
  const { error } = (await response?.json().catch(() => undefined)) ?? {};
  if (error?.code === "unauthorised" && login.value?.token === token) keepLogin(undefined);
  throw new Problem(error?.code ?? "unavailable", error?.detail);
}

export async function call<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await send(method, path, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

export const get = <T>(path: string) => call<T>("GET", path);

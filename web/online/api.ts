// Calls to the server's HTTP routes. A wrong route, parameter, body or answer is a type error:
//
//   const match = await call("POST", "matches/{code}/join", { path: { code } });

import { signal } from "@preact/signals";
import { hosting } from "../base/hosting";
import { Problem } from "../base/problem";
import { catalogue } from "../worker/catalogue";
import type { Ban, Failure } from "./httpTypes";
import { login, loseLogin } from "./login";
import type { Answer, Inputs, LastArgument, Method, Route } from "./routeTypes";

const TIMEOUT_MS = 20_000;
const NO_CONTENT = 204;
/** What this page knows beyond version 1. The server seats it only at matches that it can play. */
const UNDERSTANDS = catalogue.understands.join(",");

interface Settings {
  /** Work of several requests names its token, because another tab may change the login. */
  token?: string;
  /** How long to wait for the answer. With `null` there is no limit. */
  timeoutMs?: number | null;
}

type Options<M extends Method, R extends Route<M>> = LastArgument<Inputs<M, R> & Settings>;

/** The options of any route, once they have been checked against it. */
interface AnyOptions extends Settings {
  path?: Record<string, string>;
  query?: Record<string, string | number | boolean | null | undefined>;
  body?: unknown;
}

/** The ban of the account that is signed in, once the server has mentioned it. */
export const ban = signal<Ban | null>(null);

let bannedToken: string | undefined;
login.subscribe((present) => {
  if (present?.token !== bannedToken) ban.value = null;
});

/** A match on the server has a short code, and one on this device a long id. */
export const isCode = (id: string) => /^[0-9A-Z]{8}$/i.test(id);

function addressOf(route: string, { path = {}, query = {} }: AnyOptions = {}): string {
  const filledIn = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name] ?? ""));
  const url = new URL(`api/v1/${filledIn}`, hosting.server || location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** The address of a route, for a link or an image. */
export function address<R extends Route<"GET">>(route: R, ...[options]: Options<"GET", R>) {
  return addressOf(route, options as AnyOptions);
}

/** The address of a match's WebSocket, which OpenAPI cannot describe. */
export function socketAddress(code: string) {
  return addressOf("matches/{code}/socket", { path: { code } }).replace(/^http/, "ws");
}

/** The address of the device's live connection. */
export function liveAddress() {
  return addressOf("live").replace(/^http/, "ws");
}

async function request(method: Method, route: string, options: AnyOptions = {}) {
  const { body, token = login.value?.token, timeoutMs = TIMEOUT_MS } = options;
  const isFile = body instanceof Blob;
  const response = await fetch(addressOf(route, options), {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      "Content-Type": isFile ? "application/gzip" : "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(UNDERSTANDS && { "Tavla-Understands": UNDERSTANDS }),
    },
    signal: timeoutMs === null ? undefined : AbortSignal.timeout(timeoutMs),
  }).catch(() => undefined);
  if (response?.ok) return response;

  const failure: Partial<Failure> | undefined = await response?.json().catch(() => undefined);
  const error = failure?.error;
  const isRevoked = error?.code === "unauthorised" && token && login.value?.token === token;
  if (isRevoked) loseLogin();
  if (error?.code === "banned" && !ban.peek()) await checkLogin();
  throw new Problem(error?.code ?? "unavailable", error?.detail);
}

/** Calls a route and returns its JSON. Throws a Problem if the server refuses or is not reached. */
export async function call<M extends Method, R extends Route<M>>(
  method: M,
  route: R,
  ...[options]: Options<M, R>
): Promise<Answer<M, R>> {
  const response = await request(method, route, options as AnyOptions);
  return response.status === NO_CONTENT ? (undefined as Answer<M, R>) : response.json();
}

/** Short for `call("GET", …)`. */
export function get<R extends Route<"GET">>(route: R, ...options: Options<"GET", R>) {
  return call("GET", route, ...options);
}

/** Asks for a file, and leaves the reading of it to the caller. Throws as `call` does. */
export function getFile<R extends Route<"GET">>(route: R, ...[options]: Options<"GET", R>) {
  return request("GET", route, options as AnyOptions);
}

/** Asks what has become of this device's login, and signs it out or notes its ban accordingly. */
export async function checkLogin() {
  const token = login.peek()?.token;
  const state = token ? await get("login", { token }).catch(() => undefined) : undefined;
  if (!state || login.peek()?.token !== token) return;
  if (!state.is_signed_in) loseLogin();
  bannedToken = token;
  ban.value = state.ban;
}

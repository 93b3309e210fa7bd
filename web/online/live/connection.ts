// The tab's one live connection. It is open while anything follows a feed, and it follows them
// all again after each reconnection. A feed is named by the GET route that has the same answer.
import { computed, effect, signal } from "@preact/signals";
import { Problem } from "../../base/problem";
import type { Loaded } from "../../ui/hooks";
import { ban, liveAddress } from "../api";
import type { Failure } from "../httpTypes";
import { KeptSocket } from "../keptSocket";
import { login } from "../login";
import { followRefusal } from "../moderation/socketRefusals";
import type { Answer, Route } from "../routeTypes";

/** One screen's feeds end just before the next one's begin, and the socket outlasts that gap. */
const LINGER_MS = 2000;
/** Most devices sit idle, and thousands of pings a second would hold the tables up. */
const SILENT_MS = 15_000;

type Sent =
  | { type: "hello"; version: 1; token?: string }
  | { type: "follow" | "unfollow"; feed: string; code: string };

type Heard =
  | { type: "welcome" | "pong"; now: number }
  | { type: "refused"; code: string; detail: string }
  | ({ type: "news"; feed: string; code: string; body?: unknown } & Partial<Failure>);

type Listener = (news: Loaded<unknown>) => void;

interface Followed {
  feed: string;
  code: string;
  listeners: Set<Listener>;
  latest?: Loaded<unknown>;
}

const followed = new Map<string, Followed>();
const isWanted = signal(false);
/** A banned account's token is refused, so its device comes as a visitor. */
const token = computed(() => (ban.value ? undefined : login.value?.token));

/** The connection, while there is one. It knows whether it is up, and the server's time. */
export const liveSocket = signal<KeptSocket<Sent, Heard> | undefined>(undefined);

const nameOf = ({ feed, code }: { feed: string; code: string }) => `${feed} ${code}`;

const isPersonal = (feed: string) => feed.startsWith("account/");

function send(type: "follow" | "unfollow", { feed, code }: Followed) {
  if (isPersonal(feed) && ban.peek()) return; // it is followed again once the ban is over
  liveSocket.peek()?.send({ type, feed, code });
}

function tell(entry: Followed, news: Loaded<unknown>) {
  entry.latest = news;
  for (const listener of [...entry.listeners]) listener(news);
}

function hear(frame: Heard) {
  if (frame.type === "welcome") {
    for (const entry of followed.values()) send("follow", entry);
  } else if (frame.type === "refused") {
    void followRefusal(frame.code);
  } else if (frame.type === "news") {
    const entry = followed.get(nameOf(frame));
    const problem = frame.error && new Problem(frame.error.code, frame.error.detail);
    if (entry) tell(entry, problem ? { problem } : { value: frame.body });
  }
}

// Another login needs another connection, and must not be shown the last one's feeds.
token.subscribe(() => {
  for (const entry of followed.values()) {
    if (isPersonal(entry.feed)) tell(entry, {});
  }
});

effect(() => {
  if (!isWanted.value) return;
  const hello: Sent = { type: "hello", version: 1, token: token.value };
  const socket = new KeptSocket<Sent, Heard>(liveAddress(), () => hello, hear, SILENT_MS);
  liveSocket.value = socket;
  return () => {
    socket.close();
    liveSocket.value = undefined;
  };
});

/** Calls `listener` with a feed as soon as it is known and after each change. Returns how to stop. */
export function follow<R extends Route<"GET">>(
  feed: R,
  listener: (news: Loaded<Answer<"GET", R>>) => void,
  code = "",
) {
  const name = nameOf({ feed, code });
  const entry: Followed = followed.get(name) ?? { feed, code, listeners: new Set() };
  const anyListener = listener as Listener;
  if (!followed.has(name)) send("follow", entry);
  followed.set(name, entry);
  entry.listeners.add(anyListener);
  isWanted.value = true;
  if (entry.latest) anyListener(entry.latest);

  return () => {
    entry.listeners.delete(anyListener);
    setTimeout(() => {
      if (entry.listeners.size || followed.get(name) !== entry) return;
      followed.delete(name);
      send("unfollow", entry);
      isWanted.value = followed.size > 0;
    }, LINGER_MS);
  };
}

import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import type { ClientFrame, ServerFrame } from "../worker/messages";
import { KeptSocket } from "./keptSocket";
import { helloFrame } from "./table/hello";

const HEARTBEAT_MS = 5000;
const WELCOME: ServerFrame = { type: "welcome", side: 0, entries: [], away: [null, null], now: 0 };

/** Stands in for the browser's WebSocket, with the server's side in the test's hands. */
class FakeSocket {
  readonly sent: unknown[] = [];
  isClosed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  constructor() {
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.isClosed = true;
    this.onclose?.();
  }

  serverSends(frame: ServerFrame) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  serverWelcomes() {
    this.onopen?.();
    this.serverSends(WELCOME);
  }
}

let sockets: FakeSocket[];
let received: ServerFrame[];
let lastEntry: number;
let fakeWindow: EventTarget;
let keptSocket: KeptSocket<ClientFrame, ServerFrame>;

const latest = () => sockets.at(-1) as FakeSocket;

/** Breaks the connection, and returns how long the client takes to open the next one. */
function pauseAfterABreak() {
  const count = sockets.length;
  const brokenAt = Date.now();
  latest().close();
  while (sockets.length === count) vi.advanceTimersToNextTimer();
  return Date.now() - brokenAt;
}

beforeEach(() => {
  sockets = [];
  received = [];
  lastEntry = 0;
  fakeWindow = new EventTarget();
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", fakeWindow.addEventListener.bind(fakeWindow));
  keptSocket = new KeptSocket(
    "ws://tavla.example/socket",
    () => helloFrame("secret", lastEntry, []),
    (frame) => received.push(frame),
  );
});

afterEach(() => {
  keptSocket.close();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe("connecting", () => {
  it("sends nothing but the hello until it is welcomed", () => {
    latest().onopen?.();
    keptSocket.send({ type: "phrase", phrase: "hello" });
    expect(keptSocket.isUp.value).toBe(false);
    latest().serverSends(WELCOME);
    keptSocket.send({ type: "phrase", phrase: "thanks" });
    expect(latest().sent).toEqual([
      { type: "hello", version: 1, token: "secret", since: 0 },
      { type: "phrase", phrase: "thanks" },
    ]);
    expect(received).toEqual([WELCOME]);
  });

  it("declares the features that it knows beyond version 1", () => {
    expect(helloFrame(undefined, 0, ["game:new"]).understands).toEqual(["game:new"]);
  });

  it("keeps the server's time between frames", () => {
    latest().serverSends({ type: "pong", now: 70_000 });
    vi.advanceTimersByTime(1234);
    expect(keptSocket.now).toBe(71_234);
  });
});

describe("silence", () => {
  it("keeps a connection whose pings are answered", () => {
    latest().serverWelcomes();
    for (let beat = 0; beat < 10; beat++) {
      vi.advanceTimersByTime(HEARTBEAT_MS);
      latest().serverSends({ type: "pong", now: 0 });
    }
    expect(sockets).toHaveLength(1);
    expect(latest().sent.slice(1)).toEqual(Array(10).fill({ type: "ping" }));
  });

  it("does not ping a server that keeps talking", () => {
    latest().serverWelcomes();
    for (let frame = 0; frame < 10; frame++) {
      vi.advanceTimersByTime(HEARTBEAT_MS - 1);
      latest().serverSends({ type: "pong", now: 0 });
    }
    expect(latest().sent.slice(1)).toEqual([]);
  });

  it("replaces a connection that leaves two pings unanswered, and hears it no more", () => {
    const silent = latest();
    silent.serverWelcomes();
    vi.advanceTimersByTime(3 * HEARTBEAT_MS - 1);
    expect(silent.isClosed).toBe(false);
    vi.advanceTimersByTime(1);
    expect(silent.isClosed).toBe(true);
    expect(sockets).toHaveLength(2);
    expect(keptSocket.isUp.value).toBe(false);
    silent.serverSends({ type: "pong", now: 0 });
    expect(received).toEqual([WELCOME]);
  });

  it("replaces a connection that never opens", () => {
    vi.advanceTimersByTime(3 * HEARTBEAT_MS);
    expect(sockets).toHaveLength(2);
  });

  it("pings at once when the tab comes back", () => {
    latest().serverWelcomes();
    document.dispatchEvent(new Event("visibilitychange"));
    expect(latest().sent.at(-1)).toEqual({ type: "ping" });
  });
});

describe("backing off", () => {
  it("doubles the pause up to three seconds", () => {
    const pauses = Array.from({ length: 6 }, pauseAfterABreak);
    expect(pauses).toEqual([200, 400, 800, 1600, 3000, 3000]);
  });

  it("starts again from the shortest pause after a welcome, and not after a mere opening", () => {
    pauseAfterABreak();
    latest().onopen?.();
    expect(pauseAfterABreak()).toBe(400);
    latest().serverWelcomes();
    expect(pauseAfterABreak()).toBe(200);
  });

  it.each([
    [0, 100],
    [1, 300],
  ])("spreads the pause by chance: %d gives %d ms", (chance, pauseMs) => {
    vi.mocked(Math.random).mockReturnValue(chance);
    expect(pauseAfterABreak()).toBe(pauseMs);
  });
});

describe("resuming", () => {
  it("names the last entry heard in each new hello", () => {
    latest().serverWelcomes();
    lastEntry = 41;
    pauseAfterABreak();
    latest().serverWelcomes();
    expect(latest().sent).toEqual([{ type: "hello", version: 1, token: "secret", since: 41 }]);
    expect(keptSocket.isUp.value).toBe(true);
  });

  it("goes down with the network, and connects as soon as that is back", () => {
    latest().serverWelcomes();
    fakeWindow.dispatchEvent(new Event("offline"));
    expect(keptSocket.isUp.value).toBe(false);
    expect(sockets).toHaveLength(1);
    fakeWindow.dispatchEvent(new Event("online"));
    expect(sockets).toHaveLength(2);
  });

  it("stays closed once it has been closed, even in the middle of a pause", () => {
    latest().close();
    keptSocket.close();
    fakeWindow.dispatchEvent(new Event("online"));
    vi.advanceTimersByTime(10 * HEARTBEAT_MS);
    expect(sockets).toHaveLength(1);
  });
});

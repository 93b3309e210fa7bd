// A socket to the server, kept open: it notices silence, comes back, and says hello again.
import { signal } from "@preact/signals";

const ANSWER_WITHIN_MS = 5000;
const MOST_UNANSWERED_PINGS = 2;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;

export class KeptSocket<Sent, Heard extends { type: string; now?: number }> {
  /** Whether the server has welcomed the present connection. */
  readonly isUp = signal(false);
  private socket?: WebSocket;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private silenceTimer?: ReturnType<typeof setTimeout>;
  private pauseMs = FIRST_PAUSE_MS;
  private unansweredPings = 0;
  private serverLeadMs = 0;
  private readonly listeners = new AbortController();

  /**
   * `hello` is asked anew for each connection, so that it can name the last entry heard.
   * The server is pinged once it has been silent for `silentMs`.
   */
  constructor(
    private readonly address: string,
    private readonly hello: () => Sent,
    private readonly receive: (frame: Heard) => void,
    private readonly silentMs = 5000,
  ) {
    const options = { signal: this.listeners.signal };
    addEventListener("online", () => this.connect(), options);
    addEventListener("offline", () => this.waitForTheNetwork(), options);
    document.addEventListener("visibilitychange", () => this.checkAlive(), options);
    this.connect();
  }

  /** The server's time, in milliseconds. */
  get now() {
    return performance.now() + this.serverLeadMs;
  }

  /** Sends a frame, or drops it while the socket is down. */
  send(frame: Sent | { type: "ping" }) {
    if (this.isUp.value) this.socket?.send(JSON.stringify(frame));
  }

  /** Closes the socket and stops reconnecting. */
  close() {
    this.listeners.abort();
    this.disconnect();
  }

  private connect() {
    this.disconnect();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = () => this.reconnectAfterAPause();
    this.checkAliveAfter(ANSWER_WITHIN_MS);
  }

  private hear(frame: Heard) {
    this.unansweredPings = 0;
    this.checkAliveAfter(this.silentMs);
    if (frame.now !== undefined) this.serverLeadMs = frame.now - performance.now();
    if (frame.type === "welcome") {
      this.isUp.value = true;
      this.pauseMs = FIRST_PAUSE_MS;
    }
    this.receive(frame);
  }

  private reconnectAfterAPause() {
    this.disconnect();
    const spread = 0.5 + Math.random(); // so that a server's clients do not all return at once
    this.retryTimer = setTimeout(() => this.connect(), this.pauseMs * spread);
    this.pauseMs = Math.min(2 * this.pauseMs, LONGEST_PAUSE_MS);
  }

  /** A server on this machine is still there without a network, so it is tried now and then. */
  private waitForTheNetwork() {
    this.disconnect();
    this.checkAliveAfter(ANSWER_WITHIN_MS);
  }

  private disconnect() {
    clearTimeout(this.retryTimer);
    clearTimeout(this.silenceTimer);
    if (this.socket) {
      this.socket.onopen = null;
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.isUp.value = false;
    this.unansweredPings = 0;
  }

  private checkAlive() {
    if (this.unansweredPings >= MOST_UNANSWERED_PINGS) {
      this.connect();
    } else {
      this.unansweredPings += 1;
      this.send({ type: "ping" });
      this.checkAliveAfter(ANSWER_WITHIN_MS);
    }
  }

  private checkAliveAfter(ms: number) {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = setTimeout(() => this.checkAlive(), ms);
  }
}

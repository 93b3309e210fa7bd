// Toasts for the eye, and a log for screen readers.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales";
import { Icon } from "./Icon";
import { route } from "./router";

interface Toast {
  text: string;
  detail?: string;
  lasting?: boolean;
  /** The route that a lasting one is about. It closes when the player goes elsewhere. */
  screen?: string;
}

/** A toast stays for long enough to be noticed, and then to be read. */
const NOTICING_MS = 1600;
const READING_MS_PER_LETTER = 45;
const KEPT_ANNOUNCEMENTS = 8;

const shown = signal<Toast | null>(null);
const lasting = signal<Toast | null>(null);
const log = signal<{ id: number; text: string }[]>([]);
/** How many places the screen has set aside for short messages. */
const places = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A short message. A `lasting` one stays until it is closed. */
export function toast(text: string, options: Omit<Toast, "text"> = {}) {
  if (options.lasting) {
    lasting.value = { text, ...options };
    return;
  }
  clearTimeout(timer);
  shown.value = { text };
  timer = setTimeout(() => clearToast(), NOTICING_MS + READING_MS_PER_LETTER * text.length);
}

/** Closes the short message. With `text`, it does so only if that is the one on show. */
export function clearToast(text?: string) {
  if (text === undefined || text === shown.value?.text) shown.value = null;
}

/** Closes the lasting message, when it is no longer true. */
export function clearLastingToast() {
  lasting.value = null;
}

/** Has a screen reader say `text`. */
export function announce(text: string) {
  const id = (log.value.at(-1)?.id ?? 0) + 1;
  log.value = [...log.value, { id, text }].slice(-KEPT_ANNOUNCEMENTS);
}

export function clearAnnouncements() {
  log.value = [];
}

function ShortToast() {
  return (
    <div role="status" class="toast-place">
      {shown.value && (
        <p class="toast" key={shown.value.text}>
          {shown.value.text}
        </p>
      )}
    </div>
  );
}

/** Short messages appear here, and not at the top, on a screen where they would cover something. */
export function ToastPlace() {
  useLayoutEffect(() => {
    places.value = places.peek() + 1;
    return () => {
      places.value = places.peek() - 1;
    };
  }, []);
  return <ShortToast />;
}

export function Notices() {
  const screen = lasting.value?.screen;
  const isLeftBehind = screen !== undefined && screen !== route.value;
  useLayoutEffect(() => {
    if (isLeftBehind) clearLastingToast();
  }, [isLeftBehind]);
  return (
    <aside class="notices" aria-label={t("notices")}>
      {lasting.value && (
        <div class="toast lasting" role="alert">
          <p>
            {lasting.value.text} <Detail text={lasting.value.detail} />
          </p>
          <button type="button" class="icon" aria-label={t("close")} onClick={clearLastingToast}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {places.value === 0 && <ShortToast />}
      <div role="log" class="unseen">
        {log.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </aside>
  );
}

/** The technical cause, which Python and the browser give in English. */
export function Detail({ text }: { text?: string }) {
  return text ? (
    <small class="detail" lang="en" dir="ltr">
      {text}
    </small>
  ) : null;
}

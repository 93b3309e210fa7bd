// The part of the service worker that shows a notification, and opens its match on a tap.
// build/pushWorker.ts makes a script of it, so it can import nothing.

/** For each language, the texts, whose only placeholders are `{name}` and `{time}`. */
declare const TEXTS: Record<string, Record<string, string>>;

interface Pushed {
  kind: string;
  match: string;
  name: string;
  is_bot?: boolean;
  hours: number;
  language: string;
}

// TypeScript cannot load its types for workers beside those of the page.
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}

interface WorkerEvents {
  push: { data: { json(): Pushed } | null };
  notificationclick: { notification: Notification };
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window" }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}

const HOURS_IN_A_DAY = 24;
const worker = self as unknown as WorkerScope;

function timeInWords(hours: number, language: string) {
  const isDays = hours >= HOURS_IN_A_DAY;
  const unit = isDays ? "day" : "hour";
  const options = { style: "unit", unit, unitDisplay: "long" } as const;
  const count = isDays ? Math.floor(hours / HOURS_IN_A_DAY) : hours;
  return new Intl.NumberFormat(`${language}-u-nu-latn`, options).format(count);
}

function show({ kind, match, name, is_bot, hours, language: asked }: Pushed) {
  const language = Object.hasOwn(TEXTS, asked) ? asked : "en";
  const texts = TEXTS[language] ?? {};
  const isolated = `\u2068${name}\u2069`;
  const marked = is_bot ? texts["bot.named"]?.replace("{name}", () => isolated) : undefined;
  const values = { name: marked ?? isolated, time: timeInWords(hours, language) };
  const filled = (text = "") =>
    text.replace(/\{(name|time)\}/g, (_, key: keyof typeof values) => values[key]);
  const options = {
    body: filled(texts[kind === "challenge" ? "push.challenge.body" : "daily.left"]),
    lang: language,
    icon: "icon-192.png",
    tag: match, // a match has one notification, which its next one replaces
    renotify: true,
    data: { match },
  };
  const title = filled(texts[`push.${kind}`] ?? texts["push.turn"]);
  return worker.registration.showNotification(title, options);
}

async function openMatch(code: string) {
  const path = `#/table/${encodeURIComponent(code)}`;
  const tabs = await worker.clients.matchAll({ type: "window" });
  const atThisTable = tabs.find(({ url }) => url.endsWith(path));
  if (atThisTable) return atThisTable.focus();
  // A tab that is at another table may have a clock running.
  const free = tabs.find(({ url }) => !url.includes("#/table/"));
  if (!free) return worker.clients.openWindow(worker.registration.scope + path);
  return Promise.allSettled([free.focus(), free.navigate(new URL(path, free.url).href)]);
}

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.data.match));
});

// Translation. Catalogues are ICU messages; English is bundled and the others load on demand.
import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { hosting } from "../base/hosting";
import english from "./en.json";
import { closeFinalMarks, isWebKit } from "./finalMarks";

export const LANGUAGES = {
  en: "English",
  tr: "Türkçe",
  el: "Ελληνικά",
  ru: "Русский",
  ar: "العربية",
  fa: "فارسی",
  hy: "Հայերեն",
};
export type Language = keyof typeof LANGUAGES;
type Messages = Record<string, string>;

const otherCatalogues = import.meta.glob<Messages>(["./*.json", "!./en.json"], {
  import: "default",
});
const active = signal({ language: "en" as Language, messages: english as Messages });
const formats = new Map<string, IntlMessageFormat>();

export const language = () => active.value.language;

/** The locale for numbers and dates. Digits stay Latin, like the board's and the notation's. */
export const locale = () => `${language()}-u-nu-latn`;

/** Whether the catalogues have a message with this key. */
export const has = (key: string) => Object.hasOwn(english, key);

/** The message with this key in the page's language, with `values` filled in. */
export function t(key: string, values?: Record<string, string | number>): string {
  const message = active.value.messages[key] ?? (english as Messages)[key];
  if (message === undefined) throw new Error(`no message "${key}"`);
  if (!message.includes("{")) return message;
  const name = `${language()}:${key}`;
  const format =
    formats.get(name) ?? new IntlMessageFormat(message, locale(), undefined, { ignoreTag: true });
  formats.set(name, format);
  return format.format({ app: hosting.name, ...values }) as string;
}

const isMirrored = () => language() === "ar" || language() === "fa";

/** Keeps notation, dice and scores left to right inside a right-to-left sentence. */
export const ltr = (text: string) => (isMirrored() ? `\u2066${text}\u2069` : text);

/** Keeps a player's name from reordering the sentence around it. */
export const isolated = (text: string) => (isMirrored() ? `\u2068${text}\u2069` : text);

/** Uses the first known language of: the address's `?lang=`, the setting, the edition's and the browser's. */
export async function chooseLanguage(setting: string) {
  const candidates = [
    new URLSearchParams(location.search).get("lang") ?? "",
    setting,
    hosting.language ?? "",
    ...navigator.languages,
  ];
  const codes = candidates.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  const wanted = (codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en") as Language;
  const loaded = await otherCatalogues[`./${wanted}.json`]?.().catch(() => undefined);
  const messages = loaded && isWebKit() ? closeFinalMarks(loaded) : loaded;
  active.value = messages ? { language: wanted, messages } : { language: "en", messages: english };
  document.documentElement.lang = language();
  document.documentElement.dir = isMirrored() ? "rtl" : "ltr";
}

// Copies out the few texts with which the server describes a shared link to a chat.
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const LOCALES = new URL("../locales/", import.meta.url);
const NEEDED = /^(online\.invites|bot\.named|length\.points|(variant|kind)\.\w+)$/;

function neededIn(file: string) {
  const messages = JSON.parse(readFileSync(new URL(file, LOCALES), "utf8"));
  return Object.fromEntries(Object.entries(messages).filter(([key]) => NEEDED.test(key)));
}

/** Writes `previews.json`, which no browser downloads. */
export const previewTexts = (): Plugin => ({
  name: "preview-texts",
  generateBundle() {
    const files = readdirSync(LOCALES).filter((file) => file.endsWith(".json"));
    const texts = Object.fromEntries(
      files.map((file) => [file.replace(".json", ""), neededIn(file)]),
    );
    this.emitFile({ type: "asset", fileName: "previews.json", source: JSON.stringify(texts) });
  },
});

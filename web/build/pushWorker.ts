// A Vite plugin that writes the service worker's script for notifications, with its texts.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

/** The file that the service worker imports. */
export const PUSH_WORKER = "notifications.js";

const KEYS = [
  "push.turn",
  "push.time",
  "push.challenge",
  "push.challenge.body",
  "daily.left",
  "bot.named",
];

function texts(folder: string) {
  const catalogues = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const entries = catalogues.map((name) => {
    const catalogue = JSON.parse(readFileSync(join(folder, name), "utf8"));
    return [parse(name).name, Object.fromEntries(KEYS.map((key) => [key, catalogue[key]]))];
  });
  return Object.fromEntries(entries);
}

export function pushWorker(): Plugin {
  let root = "";
  return {
    name: "push-worker",
    configResolved(config) {
      root = config.root;
    },
    async generateBundle() {
      const file = join(root, "online/daily/pushWorker.ts");
      const { code } = await transformWithOxc(readFileSync(file, "utf8"), file);
      const allTexts = JSON.stringify(texts(join(root, "locales")));
      const source = `(function (TEXTS) {\n${code}})(${allTexts});\n`;
      this.emitFile({ type: "asset", fileName: PUSH_WORKER, source });
    },
  };
}

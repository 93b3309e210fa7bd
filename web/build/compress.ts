// Gives each large file in web/dist a Brotli and a gzip copy, for servers that can use them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { WEB } from "./python";

const DIST = join(WEB, "dist");
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };

for (const name of readdirSync(DIST, { recursive: true, encoding: "utf8" })) {
  if (!/\.(js|css|svg|wasm|zip|tnet)$/.test(name)) continue;
  const path = join(DIST, name);
  const data = readFileSync(path);
  writeFileSync(`${path}.gz`, gzipSync(data, { level: 9 }));
  // Brotli packs a net less than 1% smaller than gzip does, and each copy goes into every wheel.
  if (name.endsWith(".tnet")) continue;
  writeFileSync(`${path}.br`, brotliCompressSync(data, { params: BROTLI }));
}

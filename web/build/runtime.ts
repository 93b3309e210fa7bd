// Writes web/generated: what the worker loads, each file named by its contents, and the catalogues.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { version } from "pyodide";
import { REPO, startPython, WEB } from "./python";

const GENERATED = join(WEB, "generated");
const PUBLIC = join(GENERATED, "public");
const PYODIDE = join(WEB, "node_modules/pyodide");
const WEIGHTS = join(REPO, "src/tavla/native/weights");

/** The service worker caches these nets with the site. The others come when they are needed. */
const PRECACHED_NETS = ["fevga", "hitting", "hyper", "nardi", "pinning"];

const digest = (data: Uint8Array | string) =>
  createHash("sha256").update(data).digest("hex").slice(0, 12);

function write(url: string, data: Uint8Array) {
  mkdirSync(dirname(join(PUBLIC, url)), { recursive: true });
  writeFileSync(join(PUBLIC, url), data);
  return { url, size: data.length };
}

function publish(path: string, folder = "runtime") {
  const { name, ext } = parse(path);
  const data = readFileSync(path);
  return write(`${folder}/${name}-${digest(data)}${ext}`, data);
}

const fromPyodide = (name: string, publishedAs = name) =>
  write(`runtime/pyodide-${version}/${publishedAs}`, readFileSync(join(PYODIDE, name)));

rmSync(PUBLIC, { recursive: true, force: true });
cpSync(join(WEB, "public"), PUBLIC, { recursive: true });
const python = await startPython();
// The reader of binary XG files comes from the Python environment that runs this build.
const GVFORMAT = process.env.GVFORMAT;
const LICENCES = process.env.GVFORMAT_LICENCES;
if (!GVFORMAT || !LICENCES) throw new Error("Build the site with `make build`.");
python.mountNodeFS("/gvformat", GVFORMAT);
cpSync(LICENCES, join(PUBLIC, "licences/gammonview"), { recursive: true });
for (const font of readdirSync(join(WEB, "node_modules/@fontsource"))) {
  const licence = join(PUBLIC, `licences/${font}.txt`);
  // A package that has no licence file has one in web/public, which was copied above.
  if (existsSync(licence)) continue;
  cpSync(join(WEB, "node_modules/@fontsource", font, "LICENSE"), licence);
}
python.runPython("import runpy; runpy.run_path('/repo/web/build/pack.py', run_name='__main__')");

const catalogue: { variants: { nets: string[] }[] } = JSON.parse(
  readFileSync(join(GENERATED, "catalogue.json"), "utf8"),
);
const families = [...new Set(catalogue.variants.flatMap(({ nets }) => nets))].sort();
const onDemand = families.filter((family) => !PRECACHED_NETS.includes(family));
const publishNet = (family: string) =>
  publish(
    join(WEIGHTS, `${family}.tnet`),
    onDemand.includes(family) ? "runtime/on-demand" : "runtime",
  );

const files = {
  // Many hosts, stock nginx among them, have no type for `.mjs`, and browsers then refuse it.
  loader: fromPyodide("pyodide.asm.mjs", "pyodide.asm.js"),
  interpreter: fromPyodide("pyodide.asm.wasm"),
  library: publish(join(GENERATED, "python.zip")),
  coach: publish(join(GENERATED, "coach.zip")),
  readers: publish(join(GENERATED, "readers.zip")),
  kernel: publish(join(GENERATED, "kernel.wasm")),
  weights: Object.fromEntries(families.map((family) => [family, publishNet(family)])),
  on_demand: onDemand,
  // Pyodide insists on a lock file; ours lists no packages, so nothing can be fetched.
  lock: {
    info: JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8")).info,
    packages: {},
  },
};
const build = digest(JSON.stringify(files));
writeFileSync(join(GENERATED, "runtime.json"), JSON.stringify({ build, ...files }, null, 1));

// Pyodide under Node, with the repository mounted at /repo.
import { fileURLToPath } from "node:url";
import { loadPyodide, type PyodideInterface } from "pyodide";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const REPO = fileURLToPath(new URL("../..", import.meta.url));

export async function startPython(): Promise<PyodideInterface> {
  // Columns for tracebacks are of no use without the source, and are a quarter of the packed library.
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ env });
  python.mountNodeFS("/repo", REPO);
  python.runPython("import sys; sys.path[:0] = ['/repo/src', '/repo/web/worker']");
  return python;
}

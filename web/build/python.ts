// Pyodide under Node, with the repository mounted at /repo.
import { fileURLToPath } from "node:url";
import { loadPyodide, type PyodideInterface } from "pyodide";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const REPO = fileURLToPath(new URL("../..", import.meta.url));

export async function startPython(): Promise<PyodideInterface> {
  const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  python.mountNodeFS("/repo", REPO);
  python.runPython("import sys; sys.path[:0] = ['/repo/src', '/repo/web/worker']");
  return python;
}

// How the operator's page loads its lists, and loads them again after each action.
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../../../locales";
import { errorSentence } from "../../../locales/problems";
import { type Loaded, useLoaded } from "../../../ui/hooks";
import { toast } from "../../../ui/notices";
import { login } from "../../login";

const changes = signal(0);

/** Has every list on show load again. */
export function refresh() {
  changes.value += 1;
}

/** As `useLoaded`, but it runs again after each action. It keeps its value meanwhile, and beside
 * the problem if that fails, since a form that is being filled in may depend on it. */
export function useCurrent<T>(load: () => Promise<T>, inputs: string[] = []): Loaded<T> {
  const subject = JSON.stringify([...inputs, login.value?.token]);
  const loaded = useLoaded(
    async () => ({ subject, value: await load() }),
    [subject, changes.value],
    true,
  );
  const last = useRef(loaded.value);
  if (loaded.value) last.current = loaded.value;
  const value = last.current?.subject === subject ? last.current.value : undefined;
  return { value, problem: loaded.problem };
}

/** Carries out an action that has no form of its own, and says how it went. */
export async function act(action: () => Promise<unknown>) {
  try {
    await action();
    toast(t("operator.done"));
  } catch (error) {
    toast(errorSentence(error), { lasting: true });
  }
  refresh(); // after a refusal too, since another operator may have been quicker
}

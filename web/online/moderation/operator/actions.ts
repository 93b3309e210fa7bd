// How the operator's page loads its lists, and loads them again after each action.
import { signal } from "@preact/signals";
import { t } from "../../../locales";
import { errorSentence } from "../../../locales/problems";
import { useLoaded } from "../../../ui/hooks";
import { toast } from "../../../ui/notices";
import { login } from "../../login";

const changes = signal(0);

/** Has every list on show load again. */
export function refresh() {
  changes.value += 1;
}

/** As `useLoaded`, but it runs again after each action, and keeps its value meanwhile. */
export function useCurrent<T>(load: () => Promise<T>, inputs: unknown[] = []) {
  return useLoaded(load, [...inputs, changes.value, login.value?.token], true);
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

// A recovery code that its owner has not yet saved. The server cannot show it again, so this tab
// keeps it through a reload, until he says that he has it or signs out.
import { signal } from "@preact/signals";
import { storedName } from "../../storage/site";
import { login } from "../login";

const KEY = storedName("tavla-royale-unsaved-code");

interface UnsavedCode {
  version: 1;
  code: string;
  /** The login that was given it. */
  token: string;
}

function storedCode(): UnsavedCode | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

const unsaved = signal(storedCode());

function keep(kept: UnsavedCode | undefined) {
  unsaved.value = kept;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept ?? null));
  } catch {
    // It holds until the page is loaded again.
  }
}

export const keepUnsavedCode = (code: string, token: string) => keep({ version: 1, code, token });

export const forgetUnsavedCode = () => keep(undefined);

/** The code to show to whoever is signed in, if there is one. */
export const unsavedCode = () =>
  unsaved.value?.token === login.value?.token ? unsaved.value?.code : undefined;

login.subscribe((present) => {
  if (!present && unsaved.peek()) forgetUnsavedCode();
});

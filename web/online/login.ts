// This device's login to the server. It is kept in localStorage, and shared by all tabs.
import { signal } from "@preact/signals";
import { storedName } from "../storage/site";

const KEY = storedName("tavla-royale-login");

interface Login {
  version: 1;
  token: string;
  /** The account's profile as this device last saved it. */
  backup?: { revision: number; digest: number; time: number };
  /** Somebody was signed out of this device before, so what it holds may be his. */
  followsAnother?: boolean;
  /** Where the server sends this device's notifications, if the player has asked for them. */
  pushEndpoint?: string;
}

function storedLogin(): Login | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The login, or `undefined` while nobody is signed in. */
export const login = signal(storedLogin());

/** Whether somebody has signed out here. That leaves `null` under the key, in every release. */
export function wasSignedOut(): boolean {
  try {
    return localStorage.getItem(KEY) === "null";
  } catch {
    return false;
  }
}

/** Stores a login, or signs this device out if `kept` is `undefined`. */
export function keepLogin(kept: Omit<Login, "version"> | undefined) {
  login.value = kept && { ...kept, version: 1, ...(wasSignedOut() && { followsAnother: true }) };
  try {
    localStorage.setItem(KEY, JSON.stringify(login.value ?? null));
  } catch {
    // It holds until the tab closes.
  }
}

addEventListener("storage", ({ key }) => {
  if (key === KEY) login.value = storedLogin();
});

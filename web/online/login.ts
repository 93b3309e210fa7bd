// This device's login to the server. It is kept in localStorage, and shared by all tabs.
import { signal } from "@preact/signals";
import { storedName } from "../storage/site";

const KEY = storedName("tavla-royale-login");
const LOST_KEY = storedName("tavla-royale-login-lost");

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

function storedLoss(): boolean {
  try {
    return localStorage.getItem(LOST_KEY) !== null;
  } catch {
    return false;
  }
}

/** Whether the last login ended because the server no longer knew it, until there is a new one. */
export const wasLoginLost = signal(storedLoss());

/** Whether somebody has signed out here. That leaves `null` under the key, in every release. */
export function wasSignedOut(): boolean {
  try {
    return localStorage.getItem(KEY) === "null";
  } catch {
    return false;
  }
}

/** Stores a login, or signs this device out if `kept` is `undefined`. */
export function keepLogin(kept: Omit<Login, "version"> | undefined, isLost = false) {
  wasLoginLost.value = isLost;
  login.value = kept && { ...kept, version: 1, ...(wasSignedOut() && { followsAnother: true }) };
  try {
    localStorage.setItem(KEY, JSON.stringify(login.value ?? null));
    if (isLost) localStorage.setItem(LOST_KEY, "1");
    else localStorage.removeItem(LOST_KEY);
  } catch {
    // It holds until the tab closes.
  }
}

/** Signs this device out, because the server does not know its login. */
export const loseLogin = () => keepLogin(undefined, true);

addEventListener("storage", ({ key }) => {
  if (key === KEY) login.value = storedLogin();
  if (key === LOST_KEY) wasLoginLost.value = storedLoss();
});

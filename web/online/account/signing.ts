// Signing in and out, claiming a name and deleting an account, each with what it does to the
// profiles on this device.

import type { Contents, Shelf } from "../../storage/shelves";
import { clearLastingToast } from "../../ui/notices";
import { call, get } from "../api";
import type { AccountView, NameChange, Recovery } from "../httpTypes";
import { keepLogin, login } from "../login";
import {
  addShelf,
  type Decision,
  openProfileOf,
  putAwayIfSignedOut,
  releaseProfileToDevice,
  runExclusively,
  undecidedContents,
} from "./handover";
import { syncProfile } from "./sync";
import { keepUnsavedCode } from "./unsavedCode";

/** Asks the player whether to add these contents of the device to the account of that name. */
export type AskToAdd = (name: string, contents: Contents) => Promise<Decision>;

async function decide(name: string, ask: AskToAdd): Promise<Decision | undefined> {
  const contents = await undecidedContents();
  return contents && ask(name, contents);
}

export async function signIn(credentials: { name: string; password: string }, ask: AskToAdd) {
  const { token } = await call("POST", "logins", { body: credentials });
  await signInWith(token, ask);
}

/** Replaces a forgotten password, and signs in. The used code's successor is then on show. */
export async function recover(recovery: Recovery, ask: AskToAdd) {
  const { token, recovery_code } = await call("POST", "recoveries", { body: recovery });
  keepUnsavedCode(recovery_code, token);
  await signInWith(token, ask);
}

/** The login is kept only after the answer, so leaving the question changes nothing. */
async function signInWith(token: string, ask: AskToAdd) {
  const account = await get("account", { token });
  const decision = await decide(account.name, ask);
  clearLastingToast(); // it may say that somebody is signed out
  await runExclusively(() => {
    keepLogin({ token });
    return openProfileOf(account, token, decision);
  });
  await syncProfile();
}

/** Opens the profile of an account that is already signed in, and asks first if that would add
 * the device's own. An interrupted sign-in leaves the question open. */
export async function openSignedInProfile(account: AccountView, ask: AskToAdd) {
  const { token, backup } = login.value ?? {};
  if (!token) return;
  const decision = backup ? undefined : await decide(account.name, ask);
  await runExclusively(() => openProfileOf(account, token, decision));
  if (decision) await syncProfile();
}

/** Backs up the profile now, at the player's request. */
export async function backUp(account: AccountView, ask: AskToAdd) {
  await openSignedInProfile(account, ask);
  await syncProfile();
}

/** A guest adds a password in order to back up what he has played, so he is asked only where
 * somebody else has been signed in before him. */
export async function claimName(
  claim: { name: string; password: string; old_password: string },
  ask: AskToAdd,
) {
  const { token = "", followsAnother } = login.value ?? {};
  const body = { ...claim, wants_recovery_code: true };
  const { recovery_code } = await call("PUT", "account/password", { body, token });
  keepUnsavedCode(recovery_code, token);
  const account = await get("account", { token });
  const decision = followsAnother ? await decide(account.name, ask) : "add";
  await runExclusively(() => openProfileOf(account, token, decision));
  await syncProfile();
}

/** Changes only the account's name, which the profile on this device also remembers. */
export async function changeName(change: NameChange, ask: AskToAdd) {
  await call("PUT", "account/name", { body: change });
  await openSignedInProfile(await get("account"), ask);
}

/** Adds one of the device's own profiles to the account, and backs up the result. */
export async function addToAccount(shelf: Shelf) {
  await runExclusively(() => addShelf(shelf));
  await syncProfile();
}

/** Ends this device's login, whose id is given. */
export async function signOut(id: string) {
  await syncProfile().catch(() => {}); // what is not backed up waits on this device
  await call("DELETE", "logins/{name}", { path: { name: id } });
  keepLogin(undefined);
  await putAwayIfSignedOut(true);
}

/** Deletes the account on the server. Its profile stays, as the device's own. */
export const deleteAccount = () =>
  runExclusively(async () => {
    await call("DELETE", "account");
    await releaseProfileToDevice();
    keepLogin(undefined);
  });

// This device's subscription to Web Push. It belongs to the login, and ends with it.
import { Problem } from "../../base/problem";
import { language } from "../../locales";
import { call, get } from "../api";
import { keepLogin, login } from "../login";

/** A first visit's service worker is ready only once it has cached the whole app. */
const WORKER_PATIENCE_MS = 60_000;

/** Plain http has no service worker, and iOS has push only in an app that is installed. */
export const canBeNotified = () =>
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export const isNotified = () =>
  Boolean(login.value?.pushEndpoint) && canBeNotified() && Notification.permission === "granted";

async function pushManager() {
  const patience = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Problem("push_failed")), WORKER_PATIENCE_MS);
  });
  return (await Promise.race([navigator.serviceWorker.ready, patience])).pushManager;
}

function rememberEndpoint(token: string | undefined, pushEndpoint: string | undefined) {
  if (login.value && login.value.token === token) keepLogin({ ...login.value, pushEndpoint });
}

/** Makes the browser and the server agree, and writes to the server only if they do not. */
async function subscribe() {
  const token = login.value?.token;
  const manager = await pushManager();
  const state = await get("account/push", { token });
  // The browser may still hold one that its push service has declared dead, or another player's.
  if (state.language === null) await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager
    .subscribe({ userVisibleOnly: true, applicationServerKey: state.key })
    .catch((error) => Promise.reject(new Problem("push_failed", String(error))));
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  if (state.language === language() && endpoint === login.value?.pushEndpoint) return;
  const body = { endpoint, p256dh, auth, language: language() };
  await call("PUT", "account/push", { body, token });
  rememberEndpoint(token, endpoint);
}

/** Asks for the browser's permission, and subscribes. Call it from a tap. */
export async function startNotifications() {
  if ((await Notification.requestPermission()) !== "granted") throw new Problem("push_denied");
  await subscribe();
}

export async function stopNotifications() {
  const token = login.value?.token;
  await call("DELETE", "account/push", { token });
  rememberEndpoint(token, undefined);
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

/** Follows a change of language, or of the address that the browser was given. */
export async function renewNotifications() {
  if (!canBeNotified() || Notification.permission !== "granted") return;
  if (isNotified() || (await get("account/push")).language !== null) await subscribe();
}

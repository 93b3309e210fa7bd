// A ban closes a socket in the same way as signing out does, so only the server can say which it was.
import { signal } from "@preact/signals";
import { t } from "../../locales";
import { toast } from "../../ui/notices";
import { ban, checkLogin } from "../api";

/** The screen that explains a ban is on show, so nothing need point to it. */
export const isBanOnScreen = signal(false);

/** Signs the device out, or notes its ban, if that is why a socket was refused. */
export async function followRefusal(code: string) {
  if (code !== "unauthorised" && code !== "banned") return;
  const wasKnown = ban.peek() !== null;
  await checkLogin();
  const isJustBanned = code === "unauthorised" && !wasKnown && ban.peek() !== null;
  if (isJustBanned && !isBanOnScreen.peek()) toast(t("ban.just_now"), { lasting: true });
}

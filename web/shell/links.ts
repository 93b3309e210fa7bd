// Links to screens, to give to somebody else.
import { t } from "../locales";
import { hosting } from "./hosting";
import { toast } from "./notices";

const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** No other device could open a link from here. */
export const isUnreachable = isLoopback && !hosting.origin;

export const linkTo = (path: string) =>
  `${(isLoopback && hosting.origin) || location.origin}${location.pathname}#/${path}`;

/** Plain http has no clipboard, so there the link is shown. */
export async function copyLink(path: string) {
  try {
    await navigator.clipboard.writeText(linkTo(path));
    toast(t("analysis.copied"));
  } catch {
    toast(linkTo(path), { lasting: true });
  }
}

/** Shares a link where the device can, and otherwise copies it. */
export async function share(path: string) {
  try {
    await navigator.share({ url: linkTo(path) });
  } catch (error) {
    if ((error as DOMException).name !== "AbortError") await copyLink(path);
  }
}

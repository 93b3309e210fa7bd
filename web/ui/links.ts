// Links to screens, to give to somebody else.
import { t } from "../locales";
import { toast } from "./notices";
import { previewLinkTo } from "./previewLinks";

/** No other device could open this page's own address. */
export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export const linkTo = (path: string, origin?: string) =>
  previewLinkTo(path, origin) ?? `${origin || location.origin}${location.pathname}#/${path}`;

/** Plain http has no clipboard, so there the link is shown. */
export async function copyLink(path: string, origin?: string) {
  try {
    await navigator.clipboard.writeText(linkTo(path, origin));
    toast(t("analysis.copied"));
  } catch {
    toast(linkTo(path, origin), { lasting: true });
  }
}

/** Shares a link where the device can, and otherwise copies it. */
export async function share(path: string, origin?: string) {
  try {
    await navigator.share({ url: linkTo(path, origin) });
  } catch (error) {
    if ((error as DOMException).name !== "AbortError") await copyLink(path, origin);
  }
}

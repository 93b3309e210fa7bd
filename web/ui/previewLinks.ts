// A chat shows a title and a picture only for a link that the server sees, and it never sees a hash.
import { hosting } from "../base/hosting";
import { language } from "../locales";

const HAS_A_PREVIEW = /^(table|result|tournament)\/[0-9A-Z]{8}$/;

/** The server's own link to a match or a tournament, which leads on to the screen at `path`. */
export function previewLinkTo(path: string, origin?: string): string | undefined {
  if (!hosting.online || !HAS_A_PREVIEW.test(path)) return undefined;
  const folder = new URL(".", location.href);
  const server = origin || hosting.server || location.origin;
  const link = new URL(hosting.server ? `/${path}` : folder.pathname + path, server);
  if (language() !== (hosting.language ?? "en")) link.searchParams.set("in", language());
  // An app from a store calls itself localhost, where no friend could follow.
  const canBeVisited = folder.protocol.startsWith("http") && folder.hostname !== "localhost";
  if (hosting.server && canBeVisited) link.searchParams.set("app", folder.href);
  return link.href.replace(/%3A/g, ":").replace(/%2F/g, "/"); // a person reads it too
}

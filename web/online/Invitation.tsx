import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { useLoaded } from "../ui/hooks";
import { isLoopback, linkTo, share } from "../ui/links";
import { Button } from "../ui/parts";
import { address, get } from "./api";

/** The server's address for other devices, where this page's own would be of no use to them. */
function usePublicOrigin() {
  return useLoaded(async () => (isLoopback ? get("origin") : undefined), []).value;
}

/** Shares the link to a table or a tournament at `path`. */
export function ShareButton({ path, primary }: { path: string; primary?: boolean }) {
  const origin = usePublicOrigin();
  return (
    <Button primary={primary} label={t("analysis.share")} onClick={() => share(path, origin)} />
  );
}

interface Props {
  path: string;
  code: string;
  /** What stands under the link. */
  children?: ComponentChildren;
}

/** The QR code, the code and the link that lead to a table or a tournament at `path`. */
export function Invitation({ path, code, children }: Props) {
  const origin = usePublicOrigin();
  const picture = address("qr.svg", { query: { text: linkTo(path, origin) } });
  return (
    <div class="invitation">
      <img src={picture} alt={t("online.qr")} />
      <b dir="ltr" data-code={code}>
        {code.replace(/..../, "$& ")}
      </b>
      <code>{linkTo(path, origin)}</code>
      {origin === "" && <small>{t("online.only_here")}</small>}
      {children}
    </div>
  );
}

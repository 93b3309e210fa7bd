import { t } from "../locales";
import { isUnreachable, linkTo, share } from "../shell/links";
import { Button } from "../shell/parts";
import { address } from "./api";

export function Invitation({ path, code }: { path: string; code: string }) {
  const picture = address(`qr.svg?text=${encodeURIComponent(linkTo(path))}`);
  return (
    <div class="invitation">
      <img src={picture} alt={t("online.qr")} />
      <b dir="ltr" data-code={code}>
        {code.replace(/..../, "$& ")}
      </b>
      <code>{linkTo(path)}</code>
      {isUnreachable && <small>{t("online.only_here")}</small>}
      <Button label={t("analysis.share")} onClick={() => share(path)} />
    </div>
  );
}

import { ltr, t } from "../locales";
import { signed } from "../locales/phrases";
import { Button, Dialog } from "../ui/parts";
import type { TutorWarning } from "../worker/messages";
import type { LocalMatch } from "./localMatch";
import { reasonLine } from "./reasonLine";

/** Warns of a poor play or cube decision before it is made, and lets the player think again.
 * The reason gives the answer away, so it stays folded until he asks for it. */
export function Tutor({ match, warning }: { match: LocalMatch; warning: TutorWarning }) {
  return (
    <Dialog
      title={`${t(`coach.${warning.grade}`)} ${ltr(signed(-warning.loss))}`}
      onClose={() => match.dismissWarning()}
    >
      {warning.cube_action && <p>{t("tutor.cube", { action: t(warning.cube_action) })}</p>}
      {warning.reason && (
        <details>
          <summary>{t("tutor.why")}</summary>
          <p>{reasonLine(warning.reason, warning.made)}</p>
        </details>
      )}
      <div class="pair">
        <Button label={t("tutor.again")} onClick={() => match.thinkAgain()} />
        <Button primary label={t("tutor.anyway")} onClick={() => match.insist()} />
      </div>
    </Dialog>
  );
}

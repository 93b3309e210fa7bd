import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { errorSentence } from "../locales/problems";
import { toast } from "../ui/notices";
import { IconButton } from "../ui/parts";
import type { DismissNotice } from "../worker/messages";
import { changeCareer } from "./career";

/** Closes a notice for good, in every tab. */
const dismiss = (notice: DismissNotice["notice"]) =>
  changeCareer({ type: "dismiss_notice", notice }).catch((error) => toast(errorSentence(error)));

interface Props {
  notice: DismissNotice["notice"];
  children: ComponentChildren;
}

/** Something that the career tells the player until he closes it. */
export function CareerNotice({ notice, children }: Props) {
  return (
    <div class="career-notice">
      {children}
      <IconButton icon="close" label={t("dismiss")} onClick={() => dismiss(notice)} />
    </div>
  );
}

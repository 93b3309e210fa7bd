import { isolated, t } from "../../locales";
import { Button, Dialog } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import { ReportAndBlock } from "../moderation/ReportAndBlock";

/** Offers the fixed phrases, which are all that players can say to each other. */
export function PhraseDialog({
  code,
  absentee,
  onSay,
  onClose,
}: {
  code: string;
  /** The opponent's name, while he is not there to hear. */
  absentee?: string;
  onSay(phrase: string): void;
  onClose(): void;
}) {
  function choose(phrase: string) {
    onSay(phrase);
    onClose();
  }
  return (
    <Dialog title={t("online.say")} onClose={onClose}>
      {absentee ? (
        <p>{t("online.nobody_hears", { name: isolated(absentee) })}</p>
      ) : (
        <div class="fields">
          {catalogue.phrases.map((phrase) => (
            <Button key={phrase} label={t(`phrase.${phrase}`)} onClick={() => choose(phrase)} />
          ))}
        </div>
      )}
      <div class="stack">
        <Button label={t("cancel")} onClick={onClose} />
        <ReportAndBlock scene={{ match: code }} onClose={onClose} />
      </div>
    </Dialog>
  );
}

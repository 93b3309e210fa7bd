import { t } from "../locales";
import { playQuickMatch } from "../match/quick";
import { Icon, type IconName } from "../shell/Icon";
import { Button } from "../shell/parts";

export function NothingYet({ icon, text }: { icon: IconName; text: string }) {
  return (
    <div class="nothing-yet">
      <Icon name={icon} />
      <p>{text}</p>
      <Button primary label={t("quick_match")} onClick={playQuickMatch} />
    </div>
  );
}

import { t } from "../../locales";
import { Fold, Switch } from "../../ui/fields";
import { variantOf } from "../../worker/catalogue";
import type { Query } from "../../worker/messages";

interface Props {
  position: Query;
  /** The keys of the house rules that bear on a position. */
  offered: string[];
  onRule(rule: string, value: boolean | string): void;
}

/** The position's house rules, folded away. */
export function RuleSwitches({ position, offered, onRule }: Props) {
  const rules = variantOf(position.variant).house_rules.filter(({ key }) => offered.includes(key));
  if (!rules.length) return null;
  const switches = () =>
    rules.map(({ key, on, off, usual }) => (
      <Switch
        key={key}
        label={t(`option.${key}`)}
        on={(position.options[key] ?? usual) === on}
        onChange={(isOn) => onRule(key, isOn ? on : off)}
      />
    ));
  return <Fold title={t("new.house_rules")} content={switches} />;
}

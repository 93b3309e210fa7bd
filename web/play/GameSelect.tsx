import { t } from "../locales";
import { Select } from "../ui/fields";
import { OtherNames } from "./OtherNames";
import { useGameLists } from "./ownGames";

interface Props {
  value: string;
  /** The only games that can be chosen. Without it, all can. */
  among?: string[];
  onChange(variant: string): void;
}

/** The choice of a game in a short form: a menu that has the player's own games first. */
export function GameSelect({ value, among, onChange }: Props) {
  const { own, others } = useGameLists(value);
  const keys = [...own, ...others.flatMap((group) => group.keys)];
  const offered = keys.filter((key) => among?.includes(key) ?? true);
  return (
    <div>
      <Select
        label={t("new.variant")}
        value={value}
        options={offered.map((key) => [key, t(`variant.${key}`)])}
        onChange={onChange}
      />
      <OtherNames variant={value} onChoose={onChange} />
    </div>
  );
}

import { t } from "../locales";
import { Choice, Fold } from "../ui/fields";
import { OtherNames } from "./OtherNames";
import { useGameLists } from "./ownGames";

interface Props {
  value: string;
  onChange(variant: string): void;
}

/** The choice of a game: the player's own as cards, and the others in a fold. */
export function GameChoice({ value, onChange }: Props) {
  const { own, others } = useGameLists(value);
  const cards = (label: string, keys: string[]) => (
    <div key={label}>
      <Choice
        kind="cards"
        label={label}
        value={value}
        options={keys.map((key) => ({
          value: key,
          label: t(`variant.${key}`),
          note: t(`about.${key}`),
        }))}
        onChange={onChange}
      />
      {keys.includes(value) && <OtherNames variant={value} onChoose={onChange} />}
    </div>
  );
  const chosenInFold = own.includes(value) ? [] : [t(`variant.${value}`)];
  return (
    <div class="games section">
      {cards(t("new.variant"), own)}
      <Fold
        title={[t("games.more"), ...chosenInFold].join(t("separator"))}
        content={() => others.map(({ kind, keys }) => cards(t(`games.${kind}`), keys))}
      />
    </div>
  );
}

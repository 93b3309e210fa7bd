import { has, t } from "../locales";
import { variantOf } from "../worker/catalogue";

interface Props {
  variant: string;
  onChoose(variant: string): void;
}

/** A game's names in other regions. Lists show only one name, so the others are reached here. */
export function OtherNames({ variant, onChoose }: Props) {
  const others = variantOf(variant).names.filter((key) => key !== variant);
  if (!others.length) return null;
  return (
    <p class="other-names">
      {t("games.also")}
      {has(`games.also.${variant}`) && <span>{t(`games.also.${variant}`)}</span>}
      {others.map((key, index) => (
        // The button keeps its key when the names change places, and so the keyboard's focus.
        <button key={index} type="button" class="link" onClick={() => onChoose(key)}>
          {t(`variant.${key}`)}
        </button>
      ))}
    </p>
  );
}

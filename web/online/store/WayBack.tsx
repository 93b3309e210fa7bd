// The store's reminder of what the player came for, and his way back to it.
import { loadTheme } from "../../board/themes";
import { career } from "../../career/career";
import { type Errand, finishErrand } from "../../career/storeErrand";
import { language, t } from "../../locales";
import { useLoaded } from "../../ui/hooks";
import { Button } from "../../ui/parts";

/** What the player still lacks for an errand, in words, or nothing once he can go back for it. */
function lack({ theme }: Errand): string | undefined {
  const view = career.value;
  if (!theme) return view?.perks.reviews_left === 0 ? t("store.for_review") : undefined;
  const offer = view?.wares[theme];
  if (offer?.gems_lacking) return t("store.gems_lacking", { gems: offer.gems_lacking });
  return offer?.refusal ? t(`error.${offer.refusal}`) : undefined;
}

/** The button back to what was refused. It lights up once that can be had. */
export function WayBack({ errand }: { errand: Errand }) {
  const { theme } = errand;
  const wanted = useLoaded(async () => theme && loadTheme(theme), [theme]).value;
  const lacking = lack(errand);
  const name = wanted ? wanted.names[language()] : t("bazaar");
  return (
    <>
      {lacking && <small>{lacking}</small>}
      <Button
        primary={!lacking}
        label={theme ? t("store.back_to", { name }) : t("store.back_to_review")}
        onClick={() => finishErrand(errand)}
      />
    </>
  );
}

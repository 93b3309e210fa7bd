import { useEffect, useState } from "preact/hooks";
import { hosting } from "../../base/hosting";
import { Board } from "../../board/Board";
import { feedback } from "../../board/feedback";
import { loadTheme, lookOf, type Theme, wares } from "../../board/themes";
import { language, t } from "../../locales";
import { Choice } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { Button, Page, Pending, ProblemNote } from "../../ui/parts";
import { variantOf } from "../../worker/catalogue";
import type { CareerView, Ware, WareView } from "../../worker/messages";
import { changeCareer } from "../career";
import { goToStore } from "../storeErrand";
import { useCareer } from "../useCareer";
import { WalletBar } from "../wallet/WalletBar";
import { RoyalePass } from "./RoyalePass";
import { Price, ThemeCard } from "./ThemeCard";

const KINDS = ["board", "checkers", "dice"] as const;
const COINS_PER_GEM = 60; // only to put the shelves in order

function priceInCoins({ ware: { currency, price } }: Theme) {
  if (currency === "pass") return Number.MAX_VALUE;
  return currency === "gems" ? price * COINS_PER_GEM : price;
}

async function loadThemesCheapestFirst() {
  const themes = await Promise.all(Object.keys(wares).map(loadTheme));
  return themes.sort((a, b) => priceInCoins(a) - priceInCoins(b));
}

/** The screen on which themes are tried on, bought and worn. It opens at `theme`, if that is one. */
export function Bazaar({ theme }: { theme: string }) {
  const career = useCareer();
  const themes = useLoaded(loadThemesCheapestFirst, []);
  if (career.value && themes.value) {
    const first = Object.hasOwn(wares, theme) ? theme : career.value.featured;
    return <Shelves view={career.value} themes={themes.value} first={first} />;
  }
  return (
    <Page title={t("bazaar")}>
      <Pending loaded={career.value ? themes : career} />
    </Page>
  );
}

function centreChosenCard() {
  const card = document.querySelector<HTMLElement>(".shelf [aria-pressed=true]");
  if (!card) return;
  const box = card.getBoundingClientRect();
  card.parentElement?.scrollBy({ left: box.x + box.width / 2 - innerWidth / 2 });
}

function Shelves({ view, themes, first }: { view: CareerView; themes: Theme[]; first: string }) {
  const [chosenKey, choose] = useState(first);
  const chosen = themes.find((theme) => theme.key === chosenKey) as Theme;
  const offerOf = (theme: Theme) => view.wares[theme.key] as WareView;
  const shelfOf = (kind: Ware["kind"]) => themes.filter((theme) => theme.ware.kind === kind);
  const inUse = (kind: Ware["kind"]) =>
    shelfOf(kind).find((theme) => offerOf(theme).is_in_use) as Theme;
  const { kind } = chosen.ware;
  useEffect(centreChosenCard, [kind]);
  const footer = <BuyFooter key={chosenKey} theme={chosen} offer={offerOf(chosen)} />;
  return (
    <Page title={t("bazaar")} kind="beside snug bazaar" footer={footer}>
      <WalletBar />
      <div class="diagram">
        <Board
          still
          plain
          board={variantOf("tavla").board}
          dice={{ id: 0, faces: [6, 5], side: null }}
          look={lookOf([...KINDS.map(inUse), chosen])}
        />
      </div>
      <Choice
        label={t("bazaar.shelf")}
        value={kind}
        options={KINDS.map((value) => ({ value, label: t(`bazaar.${value}`) }))}
        onChange={(shelf) => choose(inUse(shelf).key)}
      />
      <div class="shelf">
        {shelfOf(kind).map((theme) => (
          <ThemeCard
            key={theme.key}
            theme={theme}
            offer={offerOf(theme)}
            isChosen={theme === chosen}
            isFeatured={theme.key === view.featured}
            onChoose={() => choose(theme.key)}
          />
        ))}
      </div>
      <RoyalePass perks={view.perks} />
      {hosting.store && <Button label={t("store")} onClick={() => goToStore()} />}
    </Page>
  );
}

function buyLabel({ is_in_use, is_owned }: WareView) {
  if (is_in_use) return t("bazaar.worn");
  return t(is_owned ? "bazaar.equip" : "bazaar.buy");
}

function BuyFooter({ theme, offer }: { theme: Theme; offer: WareView }) {
  const task = useTask();
  async function buy() {
    await changeCareer({ type: "buy_theme", theme: theme.key });
    if (!offer.is_owned) feedback.fanfare(true);
  }
  // Coins are never sold, so the store can help only with gems and the pass.
  const canStoreHelp = hosting.store && (offer.gems_lacking > 0 || offer.refusal === "needs_pass");
  const toStore = () => goToStore({ path: `bazaar/${theme.key}`, theme: theme.key });
  return (
    <>
      <ProblemNote problem={task.problem} />
      <small>
        {offer.refusal ? t(`error.${offer.refusal}`) : theme.names[language()]}
        {!offer.is_owned && !offer.refusal && (
          <>
            {t("separator")}
            <Price theme={theme} offer={offer} />
          </>
        )}
      </small>
      {canStoreHelp ? (
        <Button label={t("store.see")} onClick={toStore} />
      ) : (
        <Button
          primary
          label={buyLabel(offer)}
          waiting={offer.is_in_use || offer.refusal !== null || task.isRunning}
          onClick={() => task.run(buy)}
        />
      )}
    </>
  );
}

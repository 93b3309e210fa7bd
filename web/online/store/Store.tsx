import "./store.css";
import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { wares } from "../../board/themes";
import { career } from "../../career/career";
import { type Errand, storeErrand } from "../../career/storeErrand";
import { useCareer } from "../../career/useCareer";
import { WalletBar } from "../../career/wallet/WalletBar";
import { locale, t } from "../../locales";
import { dayName } from "../../locales/phrases";
import { useLoaded, useTask } from "../../ui/hooks";
import { Button, Dialog, Page, Pending, ProblemNote, Progress, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get } from "../api";
import { AccountButton } from "../forms";
import type { Offer } from "../httpTypes";
import { login } from "../login";
import { ProductPicture } from "./ProductPicture";
import { useDelivery } from "./useDelivery";
import { WayBack } from "./WayBack";

const CHECKOUT_TIMEOUT_MS = 60_000; // the server tries a slow payment provider three times

/** The browser's idea of a currency's decimals is not Stripe's, so it gives only the symbols. */
function priceOf({ price, currency, decimals }: Offer) {
  const amount = price / 10 ** decimals;
  const digits = Number.isInteger(amount) ? 0 : decimals;
  const format = new Intl.NumberFormat(locale(), {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return format.format(amount);
}

function titleAndNote({ gems, product }: Offer) {
  if (gems) return { title: t("amount.gems", { count: gems }), note: t("store.gems") };
  if (product === "pass") return { title: t("pass.name"), note: t("pass.note_store") };
  return { title: t("store.no_ads"), note: t("store.no_ads.note") };
}

/** The pass comes first for somebody who has been refused what only the pass gives. */
function rank({ product }: Offer, errand: Errand | undefined) {
  const needsPass = errand && (!errand.theme || wares[errand.theme]?.currency === "pass");
  return needsPass && product === "pass" ? 0 : 1;
}

/** Sends the buyer to pay. While he is online, a failure is not put down to his connection. */
async function openCheckout(product: string) {
  try {
    const checkout = await call("POST", "store/checkout", {
      body: { product },
      timeoutMs: CHECKOUT_TIMEOUT_MS,
    });
    location.assign(checkout.url);
  } catch (error) {
    const isOurs = Problem.of(error).code === "unavailable" && navigator.onLine;
    throw isOurs ? new Problem("payment_unavailable") : error;
  }
}

/** The products for money. With `hasPaid` the buyer is back from paying, and the provider's word may still be on its way. */
export function Store({ hasPaid }: { hasPaid: boolean }) {
  const offers = useLoaded(() => get("store/products"), []);
  const task = useTask();
  const [errand] = useState(storeErrand);
  /** What a buyer has chosen while he has no account yet. */
  const [chosen, choose] = useState<Offer>();
  const account = useLoaded(async () => login.value && get("account"), [login.value?.token]).value;
  useCareer();
  useDelivery(hasPaid);
  const perks = career.value?.perks;
  const buy = (product: string) => task.run(() => openCheckout(product));
  // In the footer it is in sight wherever the list is scrolled to, and moves no product.
  const footer = task.isRunning ? (
    <Progress label={t("store.opening")} />
  ) : (
    (task.problem || errand) && (
      <>
        <ProblemNote problem={task.problem} />
        {errand && <WayBack errand={errand} />}
      </>
    )
  );
  const isOwned = (product: string) => product === "no_ads" && perks?.has_removed_ads;
  const onSale = offers.value
    ?.filter(({ product }) => !isOwned(product))
    .toSorted((first, second) => rank(first, errand) - rank(second, errand));
  return (
    <Page title={t("store")} footer={footer} onBack={hasPaid ? () => go("") : undefined}>
      <WalletBar />
      {hasPaid && <p role="status">{t("store.thanks")}</p>}
      {perks?.pass_until && <p>{t("pass.until", { date: dayName(perks.pass_until) })}</p>}
      <Pending loaded={offers} />
      <div class="goods">
        {onSale?.map((offer) => (
          <Tile
            key={offer.product}
            {...titleAndNote(offer)}
            onClick={() => (login.value ? buy(offer.product) : choose(offer))}
          >
            <ProductPicture product={offer.product} />
            <b>{priceOf(offer)}</b>
          </Tile>
        ))}
      </div>
      {account && !account.has_password && (
        <div class="section">
          <p>{t("store.guest")}</p>
          <Button label={t("account")} onClick={() => go("account")} />
        </div>
      )}
      {chosen && (
        <Dialog
          title={`${titleAndNote(chosen).title}${t("separator")}${priceOf(chosen)}`}
          onClose={() => choose(undefined)}
        >
          <p>{t("store.needs_name")}</p>
          <AccountButton
            label={t("gauntlet.continue")}
            onPress={() => {
              choose(undefined);
              return buy(chosen.product);
            }}
          />
          <div class="stack">
            <Button label={t("cancel")} onClick={() => choose(undefined)} />
          </div>
        </Dialog>
      )}
    </Page>
  );
}

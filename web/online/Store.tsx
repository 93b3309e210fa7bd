import { career } from "../career/career";
import { Purse } from "../career/Purse";
import { useCareer } from "../career/useCareer";
import { locale, t } from "../locales";
import { dayName } from "../locales/phrases";
import { useLoaded, useTask } from "../shell/hooks";
import { Button, Page, Pending, ProblemNote, Tile } from "../shell/parts";
import { go } from "../shell/router";
import type { AccountView, Offer } from "./answers";
import { call, get, login } from "./api";
import { AsSomebody } from "./forms";
import { usePolled } from "./polling";
import { syncGrants } from "./sync";

function priceOf({ price, currency }: Offer) {
  const format = new Intl.NumberFormat(locale(), { style: "currency", currency });
  return format.format(price / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}

/** `hasPaid`: the buyer is back from paying, and the provider's word may still be on its way. */
export function Store({ hasPaid }: { hasPaid: boolean }) {
  const [offers, task] = [useLoaded(() => get<Offer[]>("store/products"), []), useTask()];
  const account = useLoaded(
    async () => login.value && get<AccountView>("account"),
    [login.value?.token],
  ).value;
  useCareer();
  usePolled(syncGrants, hasPaid ? 2000 : 20_000);
  const perks = career.value?.perks;
  const buy = (product: string) =>
    task.run(async () =>
      location.assign((await call<{ url: string }>("POST", "store/checkout", { product })).url),
    );
  const isOwned = (product: string) => product === "no_ads" && perks?.has_removed_ads;
  return (
    <Page title={t("store")} onBack={hasPaid ? () => go("") : undefined}>
      <Purse />
      {hasPaid && <p role="status">{t("store.thanks")}</p>}
      {perks?.pass_until && (
        <p>
          {t("pass.until", {
            date: dayName(perks.pass_until),
          })}
        </p>
      )}
      <Pending loaded={offers} />
      <ProblemNote problem={task.problem} />
      {!login.value && <AsSomebody label={t("gauntlet.continue")} />}
      {account && !account.has_password && (
        <div class="section">
          <p>{t("store.guest")}</p>
          <Button label={t("account")} onClick={() => go("account")} />
        </div>
      )}
      <div class="stack">
        {login.value &&
          offers.value
            ?.filter(({ product }) => !isOwned(product))
            .map((offer) => (
              <Tile
                key={offer.product}
                title={
                  offer.gems
                    ? t("amount.gems", { count: offer.gems })
                    : t(offer.product === "pass" ? "pass.name" : "store.no_ads")
                }
                note={t(
                  offer.gems
                    ? "store.gems"
                    : offer.product === "pass"
                      ? "pass.note_store"
                      : "store.no_ads.note",
                )}
                onClick={() => buy(offer.product)}
              >
                <b>{priceOf(offer)}</b>
              </Tile>
            ))}
      </div>
    </Page>
  );
}

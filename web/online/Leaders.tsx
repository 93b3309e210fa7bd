import { useState } from "preact/hooks";
import { t } from "../locales";
import { lastSetup } from "../match/starting";
import { useLoaded } from "../shell/hooks";
import { Page, Pending } from "../shell/parts";
import type { Leader } from "./answers";
import { get } from "./api";
import { VariantField } from "./terms";

export function Leaders() {
  const [variant, setVariant] = useState(lastSetup("computer").variant);
  const loaded = useLoaded(() => get<Leader[]>(`leaders/${variant}`), [variant]);
  return (
    <Page title={t("leaders")}>
      <VariantField value={variant} onChange={setVariant} />
      <Pending loaded={loaded} />
      {loaded.value?.length === 0 && <p class="lead">{t("leaders.none")}</p>}
      <ol class="games">
        {loaded.value?.map(({ id, name, rating }, index) => (
          <li key={id}>
            <span>
              <small>{index + 1}.</small> <bdi>{name}</bdi>
            </span>
            <b>{Math.round(rating)}</b>
          </li>
        ))}
      </ol>
    </Page>
  );
}

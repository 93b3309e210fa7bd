import { t } from "../../locales";
import { Select } from "../../ui/fields";
import type { InsightsFilter, InsightsView } from "../../worker/messages";

const PERIODS: InsightsFilter["period"][] = ["all", "year", "quarter", "month"];
const SOURCES: InsightsFilter["source"][] = ["all", "played", "imported"];

interface Props {
  filter: InsightsFilter;
  view: InsightsView;
  onChange(filter: InsightsFilter): void;
}

/** Which matches to sum up. A filter that has nothing to choose between is left out. */
export function Filters({ filter, view, onChange }: Props) {
  const { period, variant, source } = filter;
  const variants = [...new Set([...view.variants, ...(variant ? [variant] : [])])];
  return (
    <div class="insights-filters">
      <Select
        label={t("insights.period")}
        value={period}
        options={PERIODS.map((each) => [each, t(`insights.period.${each}`)])}
        onChange={(value) => onChange({ ...filter, period: value as typeof period })}
      />
      {(variants.length > 1 || variant) && (
        <Select
          label={t("insights.variant")}
          value={variant ?? ""}
          options={[
            ["", t("filter.all")],
            ...variants.map((each): [string, string] => [each, t(`variant.${each}`)]),
          ]}
          onChange={(value) => onChange({ ...filter, variant: value || null })}
        />
      )}
      {(view.sources.length > 1 || source !== "all") && (
        <Select
          label={t("insights.source")}
          value={source}
          options={SOURCES.map((each) => [
            each,
            t(each === "all" ? "filter.all" : `insights.source.${each}`),
          ])}
          onChange={(value) => onChange({ ...filter, source: value as typeof source })}
        />
      )}
    </div>
  );
}

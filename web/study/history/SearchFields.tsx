import { has, locale, t } from "../../locales";
import { Fold, Select, TextField } from "../../ui/fields";
import { opponentName } from "../insights/words";
import { type ListedMatch, SOURCES } from "./listedMatches";
import { ORDERS, type Search } from "./search";

const LONGEST_SEARCH = 100;
const OUTCOMES = ["won", "lost"];

interface Props {
  matches: ListedMatch[];
  search: Search;
  onChange(changes: Partial<Search>): void;
}

/** The key and the name of each of the player's opponents, in the order of the alphabet. */
function opponentsIn(matches: ListedMatch[]) {
  const names = new Map<string, string>();
  for (const { opponent } of matches) {
    if (opponent?.key) names.set(opponent.key, opponentName(opponent.name));
  }
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...names].sort(([, first], [, second]) => compare(first, second));
}

/** History's search, with its filters and its order folded away beneath. */
export function SearchFields({ matches, search, onChange }: Props) {
  const isFiltered = Boolean(search.opponent || search.variant || search.outcome || search.source);
  function filter(
    field: "variant" | "outcome" | "source",
    values: readonly string[],
    kind: string,
  ) {
    const options = values.map<[string, string]>((value) => [value, t(`${kind}.${value}`)]);
    return {
      value: search[field],
      options: [["", t("filter.all")], ...options] as [string, string][],
      onChange: (value: string) => onChange({ [field]: value }),
    };
  }
  function filters() {
    const variants = new Set([...matches.map(({ variant }) => variant), search.variant]);
    const known = [...variants].filter((key): key is string => has(`variant.${key}`));
    const opponents = opponentsIn(matches);
    return (
      <div class="fields">
        {opponents.length > 0 && (
          <Select
            label={t("history.opponent")}
            value={search.opponent}
            options={[["", t("filter.all")], ...opponents]}
            onChange={(opponent) => onChange({ opponent })}
          />
        )}
        <Select label={t("new.variant")} {...filter("variant", known, "variant")} />
        <Select label={t("result")} {...filter("outcome", OUTCOMES, "history.outcome")} />
        <Select label={t("history.source")} {...filter("source", SOURCES, "history.source")} />
        <Select
          label={t("history.order")}
          value={search.order}
          options={ORDERS.map((order) => [order, t(`history.order.${order}`)])}
          onChange={(order) => onChange({ order: order as Search["order"] })}
        />
      </div>
    );
  }
  return (
    <search class="stack">
      <TextField
        label={t("history.search")}
        placeholder={t("history.search.hint")}
        value={search.text}
        longest={LONGEST_SEARCH}
        onChange={(text) => onChange({ text })}
      />
      <Fold
        title={t("history.filters")}
        isOpen={isFiltered || search.order !== "latest"}
        content={filters}
      />
    </search>
  );
}

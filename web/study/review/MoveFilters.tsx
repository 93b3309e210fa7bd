import { t } from "../../locales";
import { type Filter, KINDS } from "./filters";
import { Segments } from "./Segments";

interface Props {
  filter: Filter;
  names: string[];
  ownSide: number | null;
  hasCubeDecisions: boolean;
  onChange(changes: Partial<Filter>): void;
}

/** Chooses which decisions are listed, and whose. Someone who did not play chooses by name. */
export function MoveFilters({ filter, names, ownSide, hasCubeDecisions, onChange }: Props) {
  const kinds = KINDS.filter((kind) => kind !== "cube" || hasCubeDecisions);
  const sides =
    ownSide === null
      ? names.map((label, value) => ({ value, label }))
      : [{ value: ownSide, label: t("filter.mine") }];
  return (
    <div class="filters">
      <Segments
        label={t("filter.kind")}
        value={filter.kind}
        options={kinds.map((value) => ({ value, label: t(`filter.${value}`) }))}
        onChange={(kind) => onChange({ kind })}
      />
      <Segments<number | null>
        label={t("filter.whose")}
        value={filter.side}
        options={[...sides, { value: null, label: t("filter.both") }]}
        onChange={(side) => onChange({ side })}
      />
    </div>
  );
}

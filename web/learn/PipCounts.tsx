import { t } from "../locales";

/** Both sides' pips, each beside a checker of its colour. The learner's come first. */
export function PipCounts({ pips }: { pips: [number, number] }) {
  const names = [t("side.you"), t("new.level")];
  return (
    <span class="pip-counts">
      {pips.map((count, side) => (
        <span key={side}>
          <i class={`side-${side}`} role="img" aria-label={names[side]} />
          {t("match.pips", { count })}
        </span>
      ))}
    </span>
  );
}

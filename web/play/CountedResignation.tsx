// Resigning a game whose checkers are counted, and which can so be lost by up to 15 points.
import { useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/parts";

interface Props {
  /** The offer to begin with. */
  likely: number;
  least: number;
  /** The resignation that cannot be refused. */
  most: number;
  waiting: boolean;
  onResign(value: number): void;
}

export function CountedResignation({ likely, least, most, waiting, onResign }: Props) {
  const [value, setValue] = useState(Math.max(likely, least));
  const stepper = (sign: string, label: string, to: number) => {
    const isOutOfRange = to < least || to > most;
    return (
      <button
        type="button"
        class="button"
        aria-label={label}
        aria-disabled={isOutOfRange}
        onClick={isOutOfRange ? undefined : () => setValue(to)}
      >
        {sign}
      </button>
    );
  };
  return (
    <div class="counted-resignation" aria-live="polite">
      {stepper("−", t("resign.fewer"), value - 1)}
      <Button
        waiting={waiting}
        label={t(value < most ? "resign.offer_points" : "resign.all_points", { count: value })}
        onClick={() => onResign(value)}
      />
      {stepper("+", t("resign.more"), value + 1)}
    </div>
  );
}

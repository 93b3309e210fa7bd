import { Sum } from "../../ui/Sum";
import type { AmountView } from "../../worker/messages";

const KINDS = ["coins", "gems", "xp"] as const;

interface Props {
  amount: AmountView;
  signed?: boolean;
  /** While it counts up, the share of it that is shown. */
  share?: number;
}

/** The coins, gems and XP of an amount, leaving out any that are zero. */
export function Amount({ amount, signed, share = 1 }: Props) {
  return (
    <span class="amount">
      {KINDS.filter((kind) => amount[kind] !== 0).map((kind) => (
        <Sum key={kind} kind={kind} signed={signed} count={Math.round(amount[kind] * share)} />
      ))}
    </span>
  );
}

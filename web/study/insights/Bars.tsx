// The rows of the bar charts. Each says in words all that its bar shows.

import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { Icon } from "../../ui/Icon";
import type { Rate } from "../../worker/messages";
import { marginText, prText } from "./words";

interface BarProps {
  value: number;
  /** The value of a bar that fills its track. */
  scale: number;
  margin?: number | null;
  /** The value at which a dashed line stands. */
  overall?: number | null;
  kind?: string;
}

export function Bar({ value, scale, margin, overall, kind = "" }: BarProps) {
  const x = (amount: number) => `${100 * Math.min(Math.max(amount / scale, 0), 1)}%`;
  return (
    <svg class={`figure-bar ${kind}`} aria-hidden="true">
      <rect class="track" y="4" width="100%" height="8" rx="4" />
      <rect class="filled" y="4" width={x(value)} height="8" rx="4" />
      {typeof margin === "number" && (
        <line class="margin" x1={x(value - margin)} x2={x(value + margin)} y1="8" y2="8" />
      )}
      {typeof overall === "number" && (
        <line class="overall" x1={x(overall)} x2={x(overall)} y1="0" y2="16" />
      )}
    </svg>
  );
}

interface RowProps {
  name: ComponentChildren;
  figure: ComponentChildren;
  bar: BarProps;
  notes: (string | false)[];
}

export function BarRow({ name, figure, bar, notes }: RowProps) {
  return (
    <span class="bar-row">
      <span class="bar-name">{name}</span> <span class="bar-figure">{figure}</span> <Bar {...bar} />
      <small>{notes.filter(Boolean).join(t("separator"))}</small>
    </span>
  );
}

interface RateRowProps extends Pick<RowProps, "name" | "notes"> {
  rate: Rate;
  scale: number;
  overall: number | null;
  isCostly?: boolean;
  /** Makes the row a button. */
  onOpen?(): void;
}

/** A PR with its margin, against the overall PR. With too few decisions for a margin it is faint. */
export function RateRow({ rate, scale, overall, isCostly, onOpen, ...row }: RateRowProps) {
  const { pr, margin } = rate;
  const usualKind = margin === null ? "unsure" : "";
  const figure = (
    <span dir="ltr">
      <b>{prText(pr)}</b> <small>{marginText(margin)}</small>
    </span>
  );
  const bar = { value: pr ?? 0, scale, margin, overall, kind: isCostly ? "costly" : usualKind };
  const content = <BarRow {...row} figure={figure} bar={bar} />;
  if (!onOpen) return <li>{content}</li>;
  return (
    <li>
      <button type="button" class="bar-button" onClick={onOpen}>
        {content}
        <Icon name="next" />
      </button>
    </li>
  );
}

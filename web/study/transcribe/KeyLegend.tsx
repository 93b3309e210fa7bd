import { t } from "../../locales";

/** Each key, with the key of its text. */
const KEYS = [
  ["1–6", "roll"],
  ["↑ ↓ 1–9", "dice.choose"],
  ["Enter", "confirm"],
  ["D", "double"],
  ["T", "take"],
  ["P", "pass"],
  ["B", "beaver"],
  ["R", "resign"],
  ["U", "undo"],
  ["← →", "review.pane.moves"],
  ["C", "dice.reroll"],
  ["F", "dice.free"],
  ["K", "dice.keep"],
  ["Esc", "dice.to_end"],
] as const;

/** The keys, for a screen with room for them. */
export function KeyLegend() {
  return (
    <dl class="key-legend">
      {KEYS.map(([keys, text]) => (
        <div key={keys}>
          <dt>
            <kbd dir="ltr">{keys}</kbd>
          </dt>
          <dd>{t(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

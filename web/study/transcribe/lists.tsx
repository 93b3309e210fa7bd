// The numbered lists from which a play or a resignation is chosen.
import { useLayoutEffect, useRef } from "preact/hooks";
import { isolated, t } from "../../locales";
import { playerName, signed, valueName } from "../../locales/phrases";
import type { DraftResignation } from "../../worker/messages";
import type { Entry } from "./entry";

/** Only these have a digit of their own. */
const NUMBERED_ROWS = 9;

/** The legal plays that match what has been typed. */
export function PlayList({ entry }: { entry: Entry }) {
  const plays = entry.listedPlays.value;
  const highlighted = entry.highlighted.value;
  const isWhole = plays.length === entry.choice?.candidates.length;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [highlighted]);
  if (!plays.length) return <p class="draft-note">{t("dice.no_match")}</p>;
  return (
    <ol class="draft-list" ref={list} dir="ltr" aria-label={t("analysis.plays")}>
      {plays.map((candidate, row) => (
        <li key={candidate.play}>
          <button
            type="button"
            tabIndex={candidate === (highlighted ?? plays[0]) ? 0 : -1}
            aria-current={candidate === highlighted}
            onClick={() => entry.tap(() => entry.act({ type: "notation", text: candidate.play }))}
          >
            <kbd>{isWhole && row < NUMBERED_ROWS ? row + 1 : ""}</kbd>
            <span>{candidate.play || t("match.blocked")}</span>
            {candidate.loss ? <small>{signed(-candidate.loss)}</small> : null}
          </button>
        </li>
      ))}
      <li class="unseen" aria-live="polite">
        {highlighted?.play}
      </li>
    </ol>
  );
}

/** Who can resign, and for what. */
export function ResignationList({ entry }: { entry: Entry }) {
  const { resignations, setup, variant, is_counted } = entry.view;
  function lossOf({ value, points }: DraftResignation) {
    if (value === null) return t("resign.match");
    if (is_counted) return t("dice.lose_points", { count: points });
    return t("resign.game", { value: valueName(variant, value), count: points });
  }
  function labelOf(offer: DraftResignation) {
    const loss = lossOf(offer);
    return setup.level
      ? loss
      : `${isolated(playerName(setup, offer.side))}${t("separator")}${loss}`;
  }
  function choose({ side, value }: DraftResignation) {
    entry.isResigning.value = false;
    return entry.act({ type: "resign", side, value });
  }
  return (
    <ol class="draft-list resignations" aria-label={t("resign")}>
      {resignations.map((offer, row) => (
        <li key={`${offer.side}:${offer.value}`}>
          <button type="button" onClick={() => entry.tap(() => choose(offer))}>
            <kbd>{row < NUMBERED_ROWS ? row + 1 : ""}</kbd>
            <span>{labelOf(offer)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

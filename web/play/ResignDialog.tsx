import { t } from "../locales";
import { playerName, subject, valueName } from "../locales/phrases";
import { useArmed } from "../ui/hooks";
import { Button, Dialog } from "../ui/parts";
import type { Action, View } from "../worker/messages";
import { CountedResignation } from "./CountedResignation";
import type { MatchController } from "./matchController";
import { winsTheMatch } from "./matchPoint";
import { SECOND_THOUGHT_MS } from "./offers";
import { StakeWarning } from "./StakeWarning";

interface Props {
  match: MatchController;
  view: View;
  onClose(): void;
}

/** Whether losing the game for this value loses the match too. */
const losesTheMatch = (view: View, value: number) =>
  winsTheMatch(view, 1 - (view.actor ?? 0), value);

/** The values to resign for, up to the first that loses the match. Counted games keep them all. */
function valuesThatDiffer(view: View) {
  if (view.likely_loss !== undefined) return view.resign_values;
  return view.resign_values.filter((value, row) => row === 0 || !losesTheMatch(view, value - 1));
}

/** Where even a single game loses the match, the explanation says so instead of the label. */
function labelOf(view: View, value: number) {
  const isMatchLost = losesTheMatch(view, value) && !losesTheMatch(view, 1);
  return t(isMatchLost ? "resign.game_and_match" : "resign.game", {
    value: valueName(view.variant, value),
    count: value * view.stake,
  });
}

/** Says who must answer an offer to resign the game, if it needs an answer. */
function explanation(view: View, resignValues: number[]) {
  const { setup, actor } = view;
  if (!resignValues.length) return t("resign.not_now");
  if (losesTheMatch(view, 1)) return t("resign.last_game");
  if (resignValues.length === 1) return t("resign.plain");
  return t("resign.answerer", subject(setup, 1 - (actor ?? 0)));
}

/** Offers to resign the game, for each value that it can have, or to give up the match. */
export function ResignDialog({ match, view, onClose }: Props) {
  const isArmed = useArmed(view.is_shared && view.seq, SECOND_THOUGHT_MS);
  const values = match.isBusy.value ? [] : valuesThatDiffer(view);
  const isCounted = view.likely_loss !== undefined;
  // Of two people at one screen, either may be the one who is tapping.
  const quitters = view.is_shared ? [0, 1] : [0];
  const forfeitLabel = (side: number) =>
    view.is_shared ? `${t("resign.match")}: ${playerName(view.setup, side)}` : t("resign.match");

  function choose(action: Action) {
    match.act(action);
    onClose();
  }

  return (
    <Dialog title={t("resign")} onClose={onClose}>
      <p>{explanation(view, values)}</p>
      {view.is_shared && view.actor !== null && values.length > 0 && (
        <p>{t("resign.whose_game", { name: subject(view.setup, view.actor).name })}</p>
      )}
      <p>
        {view.is_shared ? t("resign.either_forfeits") : t("resign.forfeit", subject(view.setup, 1))}
      </p>
      <StakeWarning seat={match.seat.value} />
      <div class="stack">
        <Button label={t("cancel")} onClick={onClose} />
        {isCounted && values.length > 0 && (
          <CountedResignation
            likely={view.likely_loss ?? values.length}
            least={Math.min(...values)}
            most={Math.max(...values)}
            waiting={!isArmed}
            onResign={(value) => choose({ type: "resign", value })}
          />
        )}
        {(isCounted ? [] : values).map((value) => (
          <Button
            key={value}
            waiting={!isArmed}
            label={labelOf(view, value)}
            onClick={() => choose({ type: "resign", value })}
          />
        ))}
        {quitters.map((side) => (
          <Button
            key={`match ${side}`}
            waiting={!isArmed}
            label={forfeitLabel(side)}
            onClick={() => choose({ type: "forfeit", side })}
          />
        ))}
      </div>
    </Dialog>
  );
}

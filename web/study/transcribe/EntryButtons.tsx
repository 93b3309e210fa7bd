// The rows of buttons under the dice and the plays.
import { t } from "../../locales";
import { Button } from "../../ui/parts";
import type { DraftAction } from "../../worker/messages";
import type { Entry } from "./entry";

function buttonsOf(entry: Entry) {
  const button = (label: string, task: () => unknown, primary = false) => (
    <Button key={label} label={label} primary={primary} onClick={() => entry.tap(task)} />
  );
  const actionButton = (label: string, action: DraftAction, primary = false) =>
    button(label, () => entry.act(action), primary);
  return { button, actionButton };
}

/** Undo, and whatever else can be entered at the cursor. */
export function EntryButtons({ entry }: { entry: Entry }) {
  const { view, choice } = entry;
  const { button, actionButton } = buttonsOf(entry);
  const mode = entry.mode.value;
  const staged = entry.stagedPlay.value;
  const undo = button(t("undo"), () => entry.undo());
  const confirm = button(t("confirm"), () => entry.confirm(), true);
  const resign =
    view.resignations.length > 0 && button(t("resign"), () => (entry.isResigning.value = true));

  function buttons() {
    if (entry.isResigning.value)
      return [button(t("cancel"), () => (entry.isResigning.value = false))];
    if (mode === "rerolling") return [button(t("cancel"), () => entry.cancel())];
    if (mode === "free") return [undo, button(t("back"), () => entry.cancel()), confirm];
    if (staged?.made.value.length) return [undo, staged.node.value.complete && confirm];
    if (choice) {
      const free = button(t("dice.free"), () => entry.setMode("free"));
      if (choice.can_keep)
        return [undo, free, actionButton(t("dice.keep"), { type: "keep" }, true)];
      return [undo, free, view.can_double ? actionButton(t("double"), { type: "double" }) : resign];
    }
    return [
      undo,
      view.can_double && actionButton(t("double"), { type: "double" }),
      resign,
      view.can_skip && actionButton(t("dice.skip"), { type: "skip" }, true),
    ];
  }
  return <div class="draft-buttons">{buttons()}</div>;
}

/** What can be done to an earlier move, and the way back to the end. */
export function CorrectionButtons({ entry }: { entry: Entry }) {
  const { view } = entry;
  const { button, actionButton } = buttonsOf(entry);
  const isOnAMove = view.cursor.move < view.moves.length;
  const isBeyondTheEnd = view.awaits === "nothing";
  if (entry.isAtEnd) {
    const count = view.faults.length;
    if (!count) return null;
    const toFault = button(t("dice.faults", { count }), () => entry.goTo(null));
    return <div class="draft-buttons correcting">{toFault}</div>;
  }
  return (
    <div class="draft-buttons correcting">
      {entry.canReroll && button(t("dice.reroll"), () => entry.setMode("rerolling"))}
      {isOnAMove && !isBeyondTheEnd && actionButton(t("dice.insert"), { type: "insert" })}
      {isOnAMove && actionButton(t("dice.delete"), { type: "delete" })}
      {isOnAMove && isBeyondTheEnd && actionButton(t("dice.delete_rest"), { type: "delete_rest" })}
      {button(t("dice.to_end"), () => entry.goTo(view.end))}
    </div>
  );
}

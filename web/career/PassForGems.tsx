import { hosting } from "../base/hosting";
import { t } from "../locales";
import { ConfirmButton } from "../ui/Confirm";
import { useTask } from "../ui/hooks";
import { ProblemNote } from "../ui/parts";
import { Gems } from "../ui/Sum";
import { changeCareer } from "./career";

/** What the Royale Pass gives on this site. */
export const passNote = () => t(hosting.store ? "pass.note_store" : "pass.note");

/** The button that buys the Royale Pass for gems, after asking. */
export function PassForGems({ gems, onBought }: { gems: number; onBought?(): void }) {
  const task = useTask();
  async function buy() {
    await changeCareer({ type: "buy_pass" });
    onBought?.();
  }
  return (
    <>
      <ConfirmButton
        label={t("pass.for_gems", { gems })}
        title={t("pass.name")}
        waiting={task.isRunning}
        onConfirm={() => task.run(buy)}
      >
        <p>{passNote()}</p>
        <p>
          <Gems count={gems} />
        </p>
      </ConfirmButton>
      <ProblemNote problem={task.problem} />
    </>
  );
}

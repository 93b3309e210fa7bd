// The footer of a tournament's screen: what the visitor can do for himself.
import { t } from "../../locales";
import { useTask } from "../../ui/hooks";
import { Button, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { AccountButton } from "../forms";
import { RefusalNote } from "./RefusalNote";
import { useConfirmedStep } from "./StepConfirmation";
import { allows, mentions, type TournamentProps } from "./steps";

/** The footer, or `undefined` if there is nothing to offer or to explain. */
export function ownActionsFooter(props: TournamentProps) {
  const { own_actions: actions, is_organiser } = props.tournament;
  if (allows(actions, "enter")) return <Enter {...props} />;
  if (mentions(actions, "enter") && !is_organiser) {
    return <RefusalNote actions={actions} action="enter" />;
  }
  return allows(actions, "withdraw") ? <Entered {...props} /> : undefined;
}

function Enter({ tournament, takeStep }: TournamentProps) {
  const task = useTask();
  const enter = () => takeStep({ action: "enter" });
  if (!tournament.is_organiser)
    return <AccountButton label={t("tournament.enter")} onPress={enter} />;
  return (
    <>
      <ProblemNote problem={task.problem} />
      <Button label={t("organiser.play_too")} onClick={() => task.run(enter)} />
    </>
  );
}

function Entered({ tournament, takeStep }: TournamentProps) {
  const task = useTask();
  const withdrawal = useConfirmedStep({ tournament, takeStep });
  const match = tournament.situation?.state === "playing" && tournament.situation.game?.match;
  function withdraw() {
    const step = { action: "withdraw" } as const;
    if (tournament.status === "registration") return task.run(() => takeStep(step));
    const title = t("tournament.withdraw.title");
    return withdrawal.ask({ step, title, note: t("tournament.withdraw.note") });
  }
  return (
    <>
      <ProblemNote problem={task.problem ?? withdrawal.problem} />
      {withdrawal.dialog}
      <div class="pair">
        <Button label={t("tournament.withdraw")} onClick={withdraw} />
        {match && (
          <Button primary label={t("tournament.sit")} onClick={() => go(`table/${match}`)} />
        )}
        {allows(tournament.own_actions, "check_in") && (
          <Button
            primary
            label={t("tournament.check_in")}
            onClick={() => task.run(() => takeStep({ action: "check_in" }))}
          />
        )}
      </div>
    </>
  );
}

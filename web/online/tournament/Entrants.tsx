import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, IconButton, ProblemNote } from "../../ui/parts";
import { EntrantName, entrantName } from "./entrantNames";
import { type Action, allows, type TournamentProps } from "./steps";

/** Those who have entered, before the start. The organiser can check each in or take him out. */
export function Entrants({ tournament, takeStep }: TournamentProps) {
  const task = useTask();
  const act = (action: Action, player: number) => task.run(() => takeStep({ action, player }));
  return (
    <Section title={`${t("new.players")}${t("separator")}${tournament.entered}`}>
      <ProblemNote problem={task.problem} />
      <ol class="entrants">
        {[...tournament.players.entries()].map(([index, player]) => {
          if (player.is_withdrawn) return null;
          const actions = tournament.organising?.players[index];
          return (
            <li key={index}>
              <EntrantName tournament={tournament} index={index} />
              {index === tournament.you && <small>{t("side.you")}</small>}
              {tournament.rules.needs_check_in && player.is_checked_in && (
                <small>
                  <Icon name="check" /> {t("tournament.here")}
                </small>
              )}
              {allows(actions, "check_in") && (
                <Button label={t("tournament.check_in")} onClick={() => act("check_in", index)} />
              )}
              {allows(actions, "withdraw") && (
                <IconButton
                  icon="close"
                  label={`${t("analysis.remove")}: ${entrantName(tournament, index)}`}
                  onClick={() => act("withdraw", index)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

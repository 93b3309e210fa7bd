import { t } from "../../locales";
import { Switch } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { ProblemNote } from "../../ui/parts";
import { canBeNotified, isNotified, startNotifications, stopNotifications } from "./notifications";

/** Lets the player ask for notifications on this device, or says why it cannot have them. */
export function NotificationSwitch() {
  const task = useTask();
  if (!canBeNotified()) return <small class="daily-note">{t("push.unsupported")}</small>;
  return (
    <>
      <Switch
        label={t("push.switch")}
        note={t(task.isRunning ? "working" : "push.switch.note")}
        on={isNotified()}
        onChange={(on) => task.run(on ? startNotifications : stopNotifications)}
      />
      <ProblemNote problem={task.problem} />
    </>
  );
}

// Forms that need a name.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { TextField } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Button, Dialog, ProblemNote } from "../ui/parts";
import { go } from "../ui/router";
import { catalogue } from "../worker/catalogue";
import { call } from "./api";
import { LostLoginNote } from "./LostLoginNote";
import { keepLogin, login } from "./login";
import { PolicyLinks } from "./moderation/PolicyLinks";

/** A group of fields in which Enter submits. */
export function Form({ onSubmit, children }: { onSubmit(): unknown; children: ComponentChildren }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) onSubmit();
  }
  return (
    <form class="section" onKeyDown={onKeyDown} onSubmit={(event) => event.preventDefault()}>
      {children}
    </form>
  );
}

interface AccountButtonProps {
  label: string;
  onPress?(): Promise<unknown>;
  /** The screen already says why a login has ended. */
  isLossTold?: boolean;
}

/** A button for something that needs an account. A newcomer is first asked for a name. */
export function AccountButton({ label, onPress, isLossTold }: AccountButtonProps) {
  const [name, setName] = useState("");
  const task = useTask();
  const lacksName = !login.value && !name.trim();
  const isWaiting = task.isRunning || lacksName;
  function submit() {
    if (isWaiting) return;
    task.run(async () => {
      if (!login.value) keepLogin(await call("POST", "accounts", { body: { name } }));
      await onPress?.();
    });
  }
  return (
    <Form onSubmit={submit}>
      {!isLossTold && <LostLoginNote />}
      {!login.value && <NameField label={t("online.name")} value={name} onChange={setName} />}
      <ProblemNote problem={task.problem} />
      <Button primary label={label} waiting={isWaiting} onClick={submit} />
      {!login.value && (
        <button type="button" class="link" onClick={() => go("account")}>
          {t("account.have_one")}
        </button>
      )}
      {!login.value && <PolicyLinks />}
    </Form>
  );
}

/** Whether a dialog is asking for a name, so that the screen under it need not. */
export const isAskingName = signal(false);

/** Like `useTask`, for acts that need an account. A newcomer is first asked for a name in
 * `nameDialog`, and then the act is carried out. */
export function useNamedTask() {
  const task = useTask();
  const [pending, setPending] = useState<{ act(): Promise<unknown> }>();
  async function carryOut() {
    setPending(undefined);
    if (pending) await task.run(pending.act);
  }
  return {
    problem: task.problem,
    run: (act: () => Promise<unknown>) => (login.value ? task.run(act) : setPending({ act })),
    nameDialog: pending && <NameDialog onNamed={carryOut} onClose={() => setPending(undefined)} />,
  };
}

function NameDialog({ onNamed, onClose }: { onNamed(): Promise<void>; onClose(): void }) {
  useEffect(() => {
    isAskingName.value = true;
    return () => {
      isAskingName.value = false;
    };
  }, []);
  return (
    <Dialog title={t("lobby.name")} onClose={onClose}>
      <AccountButton label={t("gauntlet.continue")} onPress={onNamed} />
      <div class="stack">
        <Button label={t("cancel")} onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** A field for a player's name on the server. */
export const NameField = (props: {
  label: string;
  value: string;
  onChange(name: string): void;
}) => <TextField {...props} longest={catalogue.longest_online_name} autocomplete="username" />;

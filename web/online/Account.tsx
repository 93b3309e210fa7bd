import { useState } from "preact/hooks";
import { t } from "../locales";
import { when } from "../locales/phrases";
import { Fold, Section, TextField } from "../shell/fields";
import { download } from "../shell/files";
import { useArmed, useLoaded, useTask } from "../shell/hooks";
import { toast } from "../shell/notices";
import { Button, Dialog, Page, Pending, ProblemNote, Progress } from "../shell/parts";
import type { AccountView } from "./answers";
import { call, get, keepLogin, login, send } from "./api";
import { Form, NameField } from "./forms";
import { syncProfile } from "./sync";

const SHORTEST_PASSWORD = 8;

export function Account() {
  const [changes, setChanges] = useState(0);
  const task = useTask();
  const loaded = useLoaded(
    async () => (login.value ? get<AccountView>("account") : null),
    [login.value?.token, changes],
    true,
  );
  const run = (work: () => Promise<unknown>) =>
    task.run(() => work().finally(() => setChanges(changes + 1)));
  const account = loaded.value;
  return (
    <Page title={t("account")}>
      <Pending loaded={loaded} />
      <ProblemNote problem={task.problem} />
      {task.isRunning && <Progress />}
      {account === null && <SignIn run={run} />}
      {account && <Details account={account} run={run} />}
    </Page>
  );
}

interface Running {
  run(work: () => Promise<unknown>): unknown;
}

const Password = (props: {
  label: string;
  value: string;
  isNew?: boolean;
  onChange(text: string): void;
}) => (
  <TextField
    {...props}
    type="password"
    longest={200}
    autocomplete={props.isNew ? "new-password" : "current-password"}
  />
);

function SignIn({ run }: Running) {
  const [[name, setName], [password, setPassword]] = [useState(""), useState("")];
  const submit = () =>
    run(async () => {
      keepLogin(await call<{ token: string }>("POST", "logins", { name, password }));
      await syncProfile();
      toast(t("account.restored"));
    });
  return (
    <Form onSubmit={submit}>
      <NameField label={t("online.name")} value={name} onChange={setName} />
      <Password label={t("account.password")} value={password} onChange={setPassword} />
      {login.value && <p class="warning">{t("account.guest_is_lost")}</p>}
      <Button primary label={t("account.sign_in")} waiting={!name || !password} onClick={submit} />
    </Form>
  );
}

function Claim({ account, run }: Running & { account: AccountView }) {
  const [name, setName] = useState(account.name);
  const [[password, setPassword], [old, setOld]] = [useState(""), useState("")];
  const isShort = password.length < SHORTEST_PASSWORD;
  const submit = () =>
    isShort ||
    run(async () => {
      await call("PUT", "account/password", { name, password, old_password: old });
      await syncProfile();
      toast(t("account.saved"));
    });
  return (
    <Form onSubmit={submit}>
      <NameField label={t("online.name")} value={name} onChange={setName} />
      {account.has_password && (
        <Password label={t("account.password")} value={old} onChange={setOld} />
      )}
      <Password isNew label={t("account.new_password")} value={password} onChange={setPassword} />
      <small>{t("account.password.note")}</small>
      <Button primary label={t("account.save")} waiting={isShort} onClick={submit} />
    </Form>
  );
}

function Details({ account, run }: Running & { account: AccountView }) {
  const [isDeleting, setDeleting] = useState(false);
  const [isArmed, saved] = [useArmed(isDeleting, 700), login.value?.backup?.time];
  const revoke = (id: string, isThis: boolean) =>
    run(async () => {
      await call("DELETE", `logins/${id}`);
      if (isThis) keepLogin(undefined);
    });
  const save = async () =>
    download("tavla-account.json", await (await send("GET", "account/export")).blob());
  return (
    <>
      <Section title={account.name}>
        <ul class="games">
          {account.ratings.map(({ variant, rating }) => (
            <li key={variant}>
              {t(`variant.${variant}`)} <b>{Math.round(rating)}</b>
            </li>
          ))}
        </ul>
        {!account.has_password && <p>{t("account.guest")}</p>}
        {saved && <p>{t("account.backed_up", { date: when(saved) })}</p>}
        {account.has_password && (
          <Button label={t("account.back_up")} onClick={() => run(syncProfile)} />
        )}
      </Section>
      {account.has_password ? (
        <>
          <Section title={t("account.devices")}>
            {account.logins.map(({ id, created, is_this }) => (
              <div key={id} class="with-button">
                <p>
                  {when(created)}{" "}
                  {is_this && <small class="detail">{t("account.this_device")}</small>}
                </p>
                <Button label={t("account.sign_out")} onClick={() => revoke(id, is_this)} />
              </div>
            ))}
          </Section>
          <Fold title={t("account.change")} content={() => <Claim account={account} run={run} />} />
        </>
      ) : (
        <>
          <Claim account={account} run={run} />
          <Fold title={t("account.have_one")} content={() => <SignIn run={run} />} />
        </>
      )}
      <div class="pair">
        <Button label={t("export")} onClick={() => run(save)} />
        <Button label={t("account.delete")} onClick={() => setDeleting(true)} />
      </div>
      {isDeleting && (
        <Dialog title={t("account.delete")} onClose={() => setDeleting(false)}>
          <p>{t("account.delete.note")}</p>
          <div class="pair">
            <Button label={t("cancel")} onClick={() => setDeleting(false)} />
            <Button
              label={t("confirm")}
              waiting={!isArmed}
              onClick={() => run(() => call("DELETE", "account").then(() => keepLogin(undefined)))}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}

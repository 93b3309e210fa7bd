import { useEffect, useState } from "preact/hooks";
import { download } from "../../base/files";
import { t } from "../../locales";
import { timeName } from "../../locales/phrases";
import type { Contents, Shelf } from "../../storage/shelves";
import { onChangeElsewhere } from "../../storage/store";
import { ConfirmButton } from "../../ui/Confirm";
import { Fold, Section, TextField } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button, Page, Pending, ProblemNote, Progress } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import { call, get, getFile } from "../api";
import { Form, NameField } from "../forms";
import type { AccountView } from "../httpTypes";
import { login } from "../login";
import { AccountConduct } from "../moderation/AccountConduct";
import { gameName } from "../terms";
import { AddQuestion, KeptProfiles, type Question } from "./KeptProfiles";
import {
  type AskToAdd,
  addToAccount,
  backUp,
  claimName,
  deleteAccount,
  openSignedInProfile,
  signIn,
  signOut,
} from "./signing";

/** Signing in, or the account's ratings, password, devices and backup. */
export function Account() {
  const [changes, setChanges] = useState(0);
  const task = useTask();
  const loaded = useLoaded(
    async () => (login.value ? get("account") : null),
    [login.value?.token, changes],
    true,
  );
  const run = (work: () => Promise<unknown>) =>
    task.run(() => work().finally(() => setChanges((count) => count + 1)));
  const account = loaded.value;
  const [question, setQuestion] = useState<Question>();
  const ask: AskToAdd = (name, contents) =>
    new Promise((resolve) => {
      const answer: Question["answer"] = (decision) => {
        setQuestion(undefined);
        resolve(decision);
      };
      setQuestion({ name, contents, answer });
    });
  const add = (shelf: Shelf, contents: Contents) =>
    run(async () => {
      if (account && (await ask(account.name, contents)) === "add") await addToAccount(shelf);
    });
  useEffect(() => onChangeElsewhere(() => setChanges((count) => count + 1)), []);
  useEffect(() => {
    if (!account?.has_password) return;
    // After a backup there is nothing to ask, and the buttons need not wait.
    if (login.value?.backup) openSignedInProfile(account, ask).catch(() => {});
    else run(() => openSignedInProfile(account, ask));
  }, [account?.id]);
  return (
    <Page title={t("account")}>
      <Pending loaded={loaded} />
      <ProblemNote problem={task.problem} />
      {task.isRunning && !question && <Progress />}
      {account === null && <SignIn run={run} ask={ask} />}
      {account && <AccountDetails account={account} run={run} ask={ask} />}
      {account !== undefined && (
        <KeptProfiles
          changes={changes}
          isSignedIn={Boolean(account?.has_password)}
          run={run}
          onAdd={add}
        />
      )}
      {question && <AddQuestion question={question} />}
    </Page>
  );
}

interface FormProps {
  run(work: () => Promise<unknown>): unknown;
  ask: AskToAdd;
}

const PasswordField = (props: {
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

function SignIn({ run, ask }: FormProps) {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const submit = () =>
    run(async () => {
      await signIn({ name, password }, ask);
      toast(t("account.restored"));
    });
  return (
    <Form onSubmit={submit}>
      <NameField label={t("online.name")} value={name} onChange={setName} />
      <PasswordField label={t("account.password")} value={password} onChange={setPassword} />
      {login.value && <p class="warning">{t("account.guest_is_lost")}</p>}
      <Button primary label={t("account.sign_in")} waiting={!name || !password} onClick={submit} />
    </Form>
  );
}

function ClaimNameForm({ account, run, ask }: FormProps & { account: AccountView }) {
  const [name, setName] = useState(account.name);
  const [password, setPassword] = useState("");
  const [oldPassword, setOldPassword] = useState("");
  const isShort = password.length < catalogue.shortest_password;
  function submit() {
    if (isShort) return;
    run(async () => {
      await claimName({ name, password, old_password: oldPassword }, ask);
      toast(t("account.saved"));
    });
  }
  return (
    <Form onSubmit={submit}>
      <NameField label={t("online.name")} value={name} onChange={setName} />
      {account.has_password && (
        <PasswordField
          label={t("account.password")}
          value={oldPassword}
          onChange={setOldPassword}
        />
      )}
      <PasswordField
        isNew
        label={t("account.new_password")}
        value={password}
        onChange={setPassword}
      />
      <small>{t("account.password.note")}</small>
      <Button primary label={t("account.save")} waiting={isShort} onClick={submit} />
    </Form>
  );
}

function AccountDetails({ account, run, ask }: FormProps & { account: AccountView }) {
  const backupTime = login.value?.backup?.time;
  const revoke = (id: string, isThis: boolean) =>
    run(() => (isThis ? signOut(id) : call("DELETE", "logins/{name}", { path: { name: id } })));
  async function save() {
    const response = await getFile("account/export");
    download("tavla-account.json", await response.blob());
  }
  return (
    <>
      <Section title={account.name}>
        <ul class="games">
          {account.ratings.map(({ variant, rating }) => (
            <li key={variant}>
              {gameName(variant)} <b>{Math.round(rating)}</b>
            </li>
          ))}
        </ul>
        {!account.has_password && <p>{t("account.guest")}</p>}
        {backupTime && <p>{t("account.backed_up", { date: timeName(backupTime) })}</p>}
        {account.has_password && (
          <Button label={t("account.back_up")} onClick={() => run(() => backUp(account, ask))} />
        )}
      </Section>
      {account.has_password ? (
        <>
          <Section title={t("account.devices")}>
            {account.logins.map(({ id, created, is_this }) => (
              <div key={id} class="with-button">
                <p>
                  {timeName(created)}{" "}
                  {is_this && <small class="detail">{t("account.this_device")}</small>}
                </p>
                <Button label={t("account.sign_out")} onClick={() => revoke(id, is_this)} />
              </div>
            ))}
          </Section>
          <Fold
            title={t("account.change")}
            content={() => <ClaimNameForm account={account} run={run} ask={ask} />}
          />
        </>
      ) : (
        <>
          <ClaimNameForm account={account} run={run} ask={ask} />
          <Fold title={t("account.have_one")} content={() => <SignIn run={run} ask={ask} />} />
        </>
      )}
      <AccountConduct />
      <div class="pair">
        <Button label={t("export")} onClick={() => run(save)} />
        <ConfirmButton label={t("account.delete")} onConfirm={() => run(deleteAccount)}>
          <p>{t("account.delete.note")}</p>
        </ConfirmButton>
      </div>
    </>
  );
}

import { useEffect, useState } from "preact/hooks";
import { download } from "../../base/files";
import { t } from "../../locales";
import { timeName } from "../../locales/phrases";
import type { Contents, Shelf } from "../../storage/shelves";
import { onChangeElsewhere } from "../../storage/store";
import { ConfirmButton } from "../../ui/Confirm";
import { Fold, Section } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { Button, Page, Pending, ProblemNote, Progress, TaskIsRunning } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get, getFile } from "../api";
import type { AccountView, Device } from "../httpTypes";
import { LostLoginNote } from "../LostLoginNote";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { AccountConduct } from "../moderation/AccountConduct";
import { ratingText } from "../people/seats";
import { gameName } from "../terms";
import { ChangeForm } from "./ChangeForm";
import { Devices } from "./Devices";
import { AddQuestion, KeptProfiles, type Question } from "./KeptProfiles";
import { type FormProps, SignIn } from "./passwordForms";
import { NewRecoveryCode, RecoveryFold } from "./RecoveryCode";
import {
  type AskToAdd,
  addToAccount,
  backUp,
  deleteAccount,
  openSignedInProfile,
  signOut,
} from "./signing";
import { unsavedCode } from "./unsavedCode";

/** Signing in, or the account's ratings, password, recovery code, devices and backup. */
export function Account() {
  const [changes, setChanges] = useState(0);
  const task = useTask();
  // The operator sends a notice when he changes a name, a rating or a password.
  const notices = useLive(login.value && "account/notices").value?.notices ?? [];
  const wasPasswordReset = notices.some(({ kind }) => kind === "password_reset");
  const loaded = useLoaded(
    async () => (login.value ? get("account") : null),
    [login.value?.token, changes, notices.map(({ code }) => code).join()],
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
      <LostLoginNote />
      <TaskIsRunning.Provider value={task.isRunning}>
        {account === null && <SignIn run={run} ask={ask} />}
        {account && (
          <AccountDetails
            account={account}
            wasPasswordReset={wasPasswordReset}
            run={run}
            ask={ask}
          />
        )}
        {account !== undefined && (
          <KeptProfiles
            changes={changes}
            isSignedIn={Boolean(account?.has_password)}
            run={run}
            onAdd={add}
          />
        )}
      </TaskIsRunning.Provider>
      {question && <AddQuestion question={question} />}
    </Page>
  );
}

interface DetailsProps extends FormProps {
  account: AccountView;
  wasPasswordReset: boolean;
}

function AccountDetails({ account, wasPasswordReset, run, ask }: DetailsProps) {
  const code = unsavedCode();
  const backupTime = login.value?.backup?.time;
  const revoke = ({ id, is_this }: Device) =>
    run(() => (is_this ? signOut(id) : call("DELETE", "logins/{name}", { path: { name: id } })));
  async function save() {
    const response = await getFile("account/export");
    download("tavla-account.json", await response.blob());
  }
  return (
    <>
      {code && <NewRecoveryCode code={code} name={account.name} />}
      {wasPasswordReset && (
        <Section title={t("account.replace_password")}>
          <p class="warning">{t("notice.password_reset")}</p>
          <ChangeForm mustReplacePassword account={account} run={run} ask={ask} />
        </Section>
      )}
      <Section title={account.name}>
        <ul class="games">
          {account.ratings.map(({ variant, rating, is_provisional }) => (
            <li key={variant}>
              {gameName(variant)} <b>{ratingText(rating, is_provisional)}</b>
            </li>
          ))}
        </ul>
        {account.ratings.some(({ is_provisional }) => is_provisional) && (
          <small>{t("people.provisional")}</small>
        )}
        {!account.has_password && !code && <p>{t("account.guest")}</p>}
        {backupTime && <p>{t("account.backed_up", { date: timeName(backupTime) })}</p>}
        <div class="pair">
          <Button label={t("people.own")} onClick={() => go(`player/${account.id}`)} />
          {account.has_password && (
            <Button label={t("account.back_up")} onClick={() => run(() => backUp(account, ask))} />
          )}
        </div>
      </Section>
      {account.has_password ? (
        <>
          <Devices devices={account.logins} onSignOut={revoke} />
          {!code && <RecoveryFold account={account} onMade={() => run(async () => {})} />}
          {!wasPasswordReset && (
            <Fold
              title={t("account.change")}
              content={() => <ChangeForm account={account} run={run} ask={ask} />}
            />
          )}
        </>
      ) : (
        <>
          <ChangeForm account={account} run={run} ask={ask} />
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

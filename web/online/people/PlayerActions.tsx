import { isolated, t } from "../../locales";
import { ConfirmButton } from "../../ui/Confirm";
import { useTask } from "../../ui/hooks";
import { Button, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { AccountButton } from "../forms";
import type { PlayerPage } from "../httpTypes";
import { login } from "../login";
import { befriend, unfriend } from "./friendship";

/** The footer of another player's page: friendship, and a challenge. */
export function PlayerActions({ page, onChange }: { page: PlayerPage; onChange(): void }) {
  const { player, relation, can_befriend, can_challenge } = page;
  const name = isolated(player.name);
  const task = useTask();
  const doing = (change: typeof befriend) => () => task.run(() => change(player).then(onChange));
  if (!can_befriend) return <small>{t("people.closed")}</small>;
  if (!login.value && !can_challenge) {
    return <AccountButton label={t("people.add")} onPress={() => befriend(player)} />;
  }
  return (
    <>
      <ProblemNote problem={task.problem} />
      {relation === "was_asked" && (
        <>
          <p role="status">{t("people.asks", { name })}</p>
          <div class="pair">
            <Button label={t("people.decline")} onClick={doing(unfriend)} />
            <Button label={t("people.accept")} onClick={doing(befriend)} />
          </div>
        </>
      )}
      {!can_challenge && <small>{t("people.only_friends.theirs", { name })}</small>}
      <div class="pair">
        {login.value && !relation && <Button label={t("people.add")} onClick={doing(befriend)} />}
        {relation === "asked" && <Button label={t("people.unask")} onClick={doing(unfriend)} />}
        {relation === "friends" && (
          <ConfirmButton label={t("people.remove")} onConfirm={doing(unfriend)}>
            <p>{t("people.remove.note", { name })}</p>
          </ConfirmButton>
        )}
        <Button
          primary
          label={t("people.challenge")}
          waiting={!can_challenge}
          onClick={() => go(`challenge/${player.id}`)}
        />
      </div>
    </>
  );
}

import "./moderation.css";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { nameMarkOf } from "../../locales/phrases";
import { Fold } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { PlayerName } from "../../ui/PlayerName";
import { Button, Pending, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call, get } from "../api";
import { useLive } from "../live/useLive";

/** What Account adds: the blocked players and, for an operator, the way to his page. */
export function AccountConduct() {
  const standing = useLive("account/notices").value;
  const count = standing?.open_reports ?? 0;
  const label = count > 0 ? t("operator.with_reports", { count }) : t("operator");
  return (
    <>
      <Fold title={t("conduct.blocked_players")} content={() => <BlockedPlayers />} />
      {standing?.is_operator && <Button label={label} onClick={() => go("operator")} />}
    </>
  );
}

function BlockedPlayers() {
  const [changes, setChanges] = useState(0);
  const loaded = useLoaded(() => get("account/blocks"), [changes], true);
  const task = useTask();
  async function unblock(player: string) {
    await call("DELETE", "account/blocks/{player}", { path: { player } });
    setChanges(changes + 1);
  }
  return (
    <div class="stack">
      <Pending loaded={loaded} />
      <ProblemNote problem={task.problem} />
      {loaded.value?.length === 0 && <p>{t("conduct.none_blocked")}</p>}
      <ul class="plain-rows">
        {loaded.value?.map(({ id, name, is_guest, is_bot }) => (
          <li key={id}>
            <PlayerName name={name} mark={nameMarkOf({ is_guest, is_bot })} />
            <Button label={t("conduct.unblock")} onClick={() => task.run(() => unblock(id))} />
          </li>
        ))}
      </ul>
    </div>
  );
}

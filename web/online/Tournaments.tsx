// The list of tournaments, and planning a new one.
import { useState } from "preact/hooks";
import { t } from "../locales";
import { Choice, Slider, Switch, TextField } from "../shell/fields";
import { Icon } from "../shell/Icon";
import { Button, Page, Pending, Tile } from "../shell/parts";
import { Problem } from "../shell/problem";
import { go } from "../shell/router";
import { when } from "./Account";
import type { Notice, Rules } from "./answers";
import { call, get } from "./api";
import { AsSomebody, usePolled } from "./parts";
import { useTerms } from "./Seeking";

const KINDS = ["knockout", "swiss", "round_robin", "arena"] as const;

export const noticeLine = ({ rules, terms, status }: Notice) =>
  [
    t(`kind.${rules.kind}`),
    t(`variant.${terms.variant}`),
    status === "registration" && rules.starts ? when(rules.starts) : t(`status.${status}`),
  ].join(" · ");

export function Tournaments() {
  const loaded = usePolled(() => get<Notice[]>("tournaments"), 10_000);
  const footer = <Button primary label={t("organise")} onClick={() => go("organise")} />;
  return (
    <Page title={t("tournaments")} footer={footer}>
      <Pending loaded={loaded} />
      {loaded.value?.length === 0 && (
        <div class="nothing-yet">
          <Icon name="cup" />
          <p>{t("tournaments.none")}</p>
        </div>
      )}
      <div class="stack">
        {loaded.value?.map((notice) => (
          <Tile
            key={notice.code}
            title={notice.rules.name}
            note={noticeLine(notice)}
            onClick={() => go(`tournament/${notice.code}`)}
          >
            <Icon name="profile" />
            {notice.entered}
          </Tile>
        ))}
      </div>
    </Page>
  );
}

export function Organise() {
  const { wish, game, rules } = useTerms("normal");
  const [plan, setPlan] = useState<Partial<Rules>>({
    name: "",
    kind: "knockout",
    allows_late_entry: true,
  });
  const [starts, setStarts] = useState("");
  const change = (changes: Partial<Rules>) => setPlan({ ...plan, ...changes });
  const flags = [
    "has_consolation",
    "needs_check_in",
    "allows_late_entry",
    "is_on_boards",
    "is_public",
  ] as const;
  async function create() {
    if (!plan.name?.trim()) throw new Problem("no_title");
    const timing = { lengths: [wish.length], starts: Date.parse(starts) || null };
    const { code } = await call<Notice>("POST", "tournaments", { ...plan, ...timing, terms: wish });
    go(`tournament/${code}`, { replace: true });
  }
  return (
    <Page title={t("organise")} footer={<AsSomebody label={t("organise.create")} onGo={create} />}>
      <TextField
        label={t("organise.name")}
        value={plan.name ?? ""}
        longest={60}
        onChange={(name) => change({ name })}
      />
      <Choice
        kind="cards"
        label={t("organise.kind")}
        value={plan.kind}
        options={KINDS.map((value) => ({
          value,
          label: t(`kind.${value}`),
          note: t(`kind.${value}.note`),
        }))}
        onChange={(kind) => change({ kind })}
      />
      {plan.kind === "swiss" && (
        <Slider
          label={t("organise.rounds")}
          text={plan.rounds ? String(plan.rounds) : t("organise.as_needed")}
          value={plan.rounds ?? 0}
          range={[0, 15, 1]}
          onChange={(rounds) => change({ rounds: rounds || null })}
        />
      )}
      {plan.kind === "arena" && (
        <Slider
          label={t("organise.minutes")}
          text={String(plan.minutes ?? 60)}
          value={plan.minutes ?? 60}
          range={[10, 240, 10]}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      {game}
      <TextField
        type="datetime-local"
        label={t("organise.starts")}
        value={starts}
        longest={30}
        onChange={setStarts}
      />
      <div class="section">
        {flags.slice(plan.kind === "knockout" ? 0 : 1).map((flag) => (
          <Switch
            key={flag}
            label={t(`organise.${flag}`)}
            note={t(`organise.${flag}.note`)}
            on={plan[flag] ?? false}
            onChange={(on) => change({ [flag]: on })}
          />
        ))}
      </div>
      {!plan.is_on_boards && rules}
    </Page>
  );
}

// Three ways to look for company: a friend's table, pairing, and the leaderboard.
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { HouseRules } from "../match/HouseRules";
import { lastSetup, startMatch } from "../match/starting";
import { Switch } from "../shell/fields";
import { useArmed, useLoaded, useTask } from "../shell/hooks";
import { Button, Page, Pending, ProblemNote, Progress } from "../shell/parts";
import { go } from "../shell/router";
import { currentMatch } from "../storage/matches";
import type { Setup } from "../worker/messages";
import type { Leader, MatchView } from "./answers";
import { call, get } from "./api";
import { AsSomebody, ClockField, gameOf, LengthField, usePolled, VariantField } from "./parts";

const [ASK_EVERY, NOBODY_AFTER] = [1500, 12_000];

/** The terms of a table or a tournament, and the fields that set them. */
export function useTerms(clockAtFirst: string | null) {
  const last = lastSetup("computer");
  const [setup, setSetup] = useState({ ...last, options: {}, length: last.length ?? 3 });
  const [[clock, setClock], [rated, setRated]] = [useState(clockAtFirst), useState(false)];
  const change = (changes: Partial<Setup>) =>
    setSetup({ ...setup, ...changes, length: changes.length ?? setup.length });
  const { variant, length, options } = setup;
  return {
    wish: { variant, length, options, clock, rated },
    game: (
      <>
        <VariantField value={variant} onChange={(key) => change({ variant: key, options: {} })} />
        <LengthField value={length} onChange={(points) => change({ length: points })} />
      </>
    ),
    rules: (
      <>
        <ClockField value={clock} onChange={setClock} />
        <Switch
          label={t("online.rated")}
          note={t("online.rated.note")}
          on={rated}
          onChange={setRated}
        />
        <HouseRules setup={setup} change={change} />
      </>
    ),
  };
}

export function Friend() {
  const { wish, game, rules } = useTerms(null);
  async function open() {
    const { code } = await call<MatchView>("POST", "matches", wish);
    go(`table/${code}`, { replace: true });
  }
  return (
    <Page title={t("friend")} footer={<AsSomebody label={t("friend.open")} onGo={open} />}>
      {game}
      {rules}
    </Page>
  );
}

export function Pairing() {
  const [{ wish, game }, [isLooking, setLooking]] = [useTerms(null), useState(false)];
  const footer = isLooking ? (
    <Button label={t("cancel")} onClick={() => setLooking(false)} />
  ) : (
    <AsSomebody label={t("pairing.search")} onGo={async () => setLooking(true)} />
  );
  return (
    <Page title={t("pairing")} footer={footer}>
      {isLooking ? <Looking variant={wish.variant} length={wish.length} /> : game}
      <small>{t("pairing.terms")}</small>
    </Page>
  );
}

function Looking(wish: { variant: string; length: number }) {
  const found = usePolled(
    () =>
      call<{ match: string | null }>("PUT", "pairing", {
        variant: wish.variant,
        length: wish.length,
      }),
    ASK_EVERY,
  );
  const [isLonely, task, code] = [useArmed(true, NOBODY_AFTER), useTask(), found.value?.match];
  useEffect(() => () => void call("DELETE", "pairing").catch(() => {}), []);
  useEffect(() => {
    if (code) go(`table/${code}`, { replace: true });
  }, [code]);
  async function playTheComputer() {
    const { variant, length } = wish;
    const setup = {
      ...lastSetup("computer"),
      variant,
      length,
      options: {},
      start: null,
      level: "expert",
    };
    if (await currentMatch("computer")) return go("new", { replace: true }); // it asks before replacing
    await startMatch("computer", setup, { isOneOff: true });
    go("match", { replace: true });
  }
  return (
    <div class="nothing-yet">
      <h2>{gameOf(wish)}</h2>
      <Progress label={t("pairing.looking")} />
      <ProblemNote problem={found.problem ?? task.problem} />
      {isLonely && (
        <>
          <p role="status">{t("pairing.nobody")}</p>
          <Button label={t("pairing.computer")} onClick={() => task.run(playTheComputer)} />
        </>
      )}
    </div>
  );
}

export function Leaders() {
  const [variant, setVariant] = useState(lastSetup("computer").variant);
  const loaded = useLoaded(() => get<Leader[]>(`leaders/${variant}`), [variant]);
  return (
    <Page title={t("leaders")}>
      <VariantField value={variant} onChange={setVariant} />
      <Pending loaded={loaded} />
      {loaded.value?.length === 0 && <p class="lead">{t("leaders.none")}</p>}
      <ol class="games">
        {loaded.value?.map(({ id, name, rating }, index) => (
          <li key={id}>
            <span>
              <small>{index + 1}.</small> <bdi>{name}</bdi>
            </span>
            <b>{Math.round(rating)}</b>
          </li>
        ))}
      </ol>
    </Page>
  );
}

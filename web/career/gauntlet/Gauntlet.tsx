import { useState } from "preact/hooks";
import { t } from "../../locales";
import { levelName } from "../../locales/phrases";
import { GameSelect } from "../../play/GameSelect";
import { fetchNetsOf } from "../../play/requireNets";
import {
  lastSetup,
  matchPath,
  type PayForMatch,
  rememberSetup,
  startMatch,
} from "../../play/startMatch";
import { currentMatch } from "../../storage/matches";
import { useArmed, useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { Button, Page, Pending, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { Coins } from "../../ui/Sum";
import { catalogue } from "../../worker/catalogue";
import type { GauntletView, Setup } from "../../worker/messages";
import { changeCareer } from "../career";
import { NextGauntlet } from "../missions/Today";
import { useCareer } from "../useCareer";
import { WalletBar } from "../wallet/WalletBar";

/** The tap that led to this screen must not land on a button that costs coins. */
const PAID_TRY_DELAY_MS = 700;

/** Starts the gauntlet's next game, unless one is running, and goes to it. */
async function play(nextGame: Setup, variant: string) {
  if (!(await currentMatch("gauntlet"))) {
    const setup = { ...nextGame, variant };
    // The first rung needs no net, but a try must not begin that cannot be finished.
    await fetchNetsOf(setup);
    const [, opponent] = setup.names;
    const pay: PayForMatch = (match, save) =>
      changeCareer({ type: "enter_gauntlet", match, variant, opponent }, save);
    await startMatch("gauntlet", setup, { pay });
    rememberSetup("gauntlet", setup);
  }
  go(matchPath("gauntlet"), { replace: true });
}

/** The variant of the last try. If that names a rotation, it is the rotation's first game. */
function lastVariant() {
  const { variant } = lastSetup("gauntlet");
  return catalogue.variants.find(({ key }) => key === variant)?.games[0] ?? "";
}

function startLabel({ variant, cost }: GauntletView) {
  if (variant) return t("gauntlet.continue");
  return t(cost ? "try_again" : "new.start");
}

function priceNote({ cost, is_affordable }: GauntletView) {
  if (!cost) return t("gauntlet.free");
  return t(is_affordable ? "gauntlet.retry" : "gauntlet.too_dear", { coins: cost });
}

/** The screen of the Daily Gauntlet: today's opponents, and the button that plays the next. */
export function Gauntlet() {
  const loaded = useCareer();
  const task = useTask();
  const [picked, pick] = useState(lastVariant);
  const run = loaded.value?.gauntlet;
  const nextGame = run?.next_game;
  const isArmed = useArmed(run?.cost, PAID_TRY_DELAY_MS);
  const footer = run && nextGame && !run.is_won && (
    <>
      <ProblemNote problem={task.problem} />
      {!run.variant && <small>{priceNote(run)}</small>}
      <Button
        primary
        label={startLabel(run)}
        waiting={task.isRunning || !run.is_affordable || (run.cost > 0 && !isArmed)}
        onClick={() => task.run(() => play(nextGame, run.variant ?? picked))}
      />
    </>
  );
  return (
    <Page title={t("gauntlet")} kind="snug" footer={footer}>
      <Pending loaded={loaded} />
      {run && (
        <>
          <WalletBar />
          {run.begun === "today" ? (
            <p>{t(run.is_won ? "gauntlet.won" : "gauntlet.note")}</p>
          ) : (
            <p class="warning">{t("gauntlet.left_over", { begun: run.begun })}</p>
          )}
          {!run.is_won && !run.variant && (
            <GameSelect value={picked} among={run.variants} onChange={pick} />
          )}
          <Ladder run={run} />
          {run.is_spent && loaded.value && <NextGauntlet at={loaded.value.tomorrow} />}
        </>
      )}
    </Page>
  );
}

function Ladder({ run: { ladder, rung, is_won } }: { run: GauntletView }) {
  return (
    <ol class="rivals">
      {ladder.map(({ name, style, level, prize, is_paid }, index) => (
        <li key={name} aria-current={index === rung && !is_won ? "step" : undefined}>
          <Portrait name={name} />
          <p>
            <strong>{t(`character.${name}`)}</strong>
            <small>{`${levelName(level)}${t("separator")}${t(`manner.${style}`)}`}</small>
          </p>
          <span class="prize">
            {(index < rung || is_won) && (
              <span role="img" aria-label={t("missions.done")}>
                <Icon name="check" />
              </span>
            )}
            {index === ladder.length - 1 && <small>{t("cause.jackpot")}</small>}
            {is_paid ? <small>{t("gauntlet.paid")}</small> : <Coins count={prize} />}
          </span>
        </li>
      ))}
    </ol>
  );
}

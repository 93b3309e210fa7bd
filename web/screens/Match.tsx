import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Coins } from "../career/parts";
import { Tutor } from "../coach/Tutor";
import { t } from "../locales";
import { gameLine, howItEnded, lengthName, valueName } from "../locales/phrases";
import { Controls, Resign } from "../match/Controls";
import { Plate } from "../match/Plate";
import { tableOf } from "../match/quick";
import { Session } from "../match/session";
import { Button, Dialog, Heading, IconButton, ProblemNote, Progress } from "../shell/parts";
import { go } from "../shell/router";
import type { Mode } from "../storage/matches";
import { preferences } from "../storage/preferences";
import type { View } from "../worker/messages";

/** Only a tap starts a match. Arriving by Back, or by reloading, never does. */
let mayStart = false;

export function playQuickMatch() {
  mayStart = true;
  go("match");
}

export function Match({ mode }: { mode: Mode }) {
  const [session] = useState(() => new Session(mode));
  useEffect(() => {
    session.open(mayStart);
    mayStart = false;
    return () => session.close();
  }, []);
  const [view, problem] = [session.stage.view.value, session.problem.value];
  const isTurned = mode === "pass" && preferences.value.faceToFace && view?.actor === 1;
  return (
    <main
      class={view ? `table ${isTurned ? "turned" : ""}` : "waiting"}
      data-seq={view?.seq}
      data-busy={session.isBusy.value}
    >
      <Heading text={t("match")} unseen />
      {view ? <Seats session={session} view={view} isTurned={isTurned} /> : <Progress />}
      {problem && (
        <Dialog title={t("error.title")} onClose={() => session.open(!view)}>
          <ProblemNote problem={problem} />
          <div class="pair">
            <Button label={t("home")} onClick={() => go("")} />
            <Button primary label={t("try_again")} onClick={() => session.open(!view)} />
          </div>
        </Dialog>
      )}
    </main>
  );
}

function Seats({ session, view, isTurned }: { session: Session; view: View; isTurned: boolean }) {
  const { stage } = session;
  const [board, entry] = [stage.board.value ?? view.board, session.entry.value];
  const [hinted, slip] = [session.hinted.value, session.slip.value];
  const [isResigning, setResigning] = useState(false);
  const isDark = view.setup.level !== null && preferences.value.colour === "dark";
  const stake = tableOf(session.seat.value)?.stake;
  const pips = entry?.node.value.pips ?? board.pips;
  const plate = (side: number) => (
    <Plate
      {...{ side, isDark }}
      setup={view.setup}
      pips={pips[side] ?? 0}
      score={view.score[side] ?? 0}
      isActing={view.actor === side}
      reserve={session.clock.value?.reserves.value[side]}
    />
  );
  return (
    <>
      <div class="seat far">
        {plate(isTurned ? 0 : 1)}
        <p class="stakes">
          <strong>{t(`variant.${view.variant}`)}</strong>
          <small class={view.crawford ? "crawford" : ""}>
            {view.crawford ? t("match.crawford") : lengthName(view.setup.length)}
            {stake && (
              <>
                {" "}
                · <Coins count={stake} />
              </>
            )}
          </small>
        </p>
      </div>
      <div class="felt">
        <Board
          board={board}
          entry={entry}
          dice={stage.dice.value}
          marks={stage.marks.value}
          arrows={hinted?.seq === view.seq && !entry?.made.value.length ? hinted.steps : undefined}
          side={view.setup.level ? 0 : (view.actor ?? 0)}
          dark={isDark}
        />
        {view.ended && (
          <div class={`banner ${view.ended.value > 1 ? "grand" : ""}`}>
            {view.ended.value > 1 && <strong>{valueName(view.variant, view.ended.value)}</strong>}
            <p>{gameLine(view.setup, view.ended)}</p>
            <small>{howItEnded({ ...view.ended, value: 1 })}</small>
          </div>
        )}
      </div>
      <div class="seat near">
        {plate(isTurned ? 1 : 0)}
        <div class="tools">
          {view.setup.level && !session.seat.value && (
            <IconButton
              icon="hint"
              label={t("hint")}
              waiting={session.isBusy.value || view.actor !== 0}
              onClick={() => session.askForHint()}
            />
          )}
          <IconButton icon="home" label={t("home")} onClick={() => go("")} />
          <IconButton icon="settings" label={t("settings")} onClick={() => go("settings")} />
          <IconButton
            icon="flag"
            label={t("resign")}
            waiting={view.is_over}
            onClick={() => setResigning(true)}
          />
        </div>
      </div>
      <Controls session={session} view={view} />
      {slip && <Tutor session={session} slip={slip} />}
      {isResigning && <Resign session={session} view={view} onClose={() => setResigning(false)} />}
    </>
  );
}

import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { clockFace } from "../../play/countdown";
import { classNames } from "../../ui/classNames";
import { useArmed, useTask } from "../../ui/hooks";
import { Button, IconButton, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call as request } from "../api";
import { liveSocket } from "../live/connection";
import type { ShownCall } from "./wording";

const TICK_MS = 500;
/** A tap that was meant for what lay under the banner must not answer it. */
const DEAF_MS = 600;

/** One call, with its answers. */
export function CallBanner({ call, onFold }: { call: ShownCall; onFold(): void }) {
  const { offer } = call;
  const task = useTask();
  const waiting = !useArmed(call.id, DEAF_MS) || task.isRunning;
  async function answer() {
    if (offer) await request("POST", "matches/{code}/join", { path: { code: offer } });
    go(call.path);
  }
  const decline = (code: string) => request("POST", "matches/{code}/decline", { path: { code } });
  return (
    <section
      class={classNames("call", { "with-offer": offer !== undefined })}
      aria-label={call.heading}
    >
      <p>
        <strong>{call.heading}</strong>
        <small>
          <TimeLeft until={call.until} />
          {call.note}
        </small>
      </p>
      <div class="call-answers">
        {offer && (
          <Button
            label={t("call.decline")}
            waiting={waiting}
            onClick={() => task.run(() => decline(offer))}
          />
        )}
        {/* It is not the screen's primary button, which a key may press in the middle of a move. */}
        <button
          type="button"
          class="button primary"
          aria-disabled={waiting}
          onClick={waiting ? undefined : () => task.run(answer)}
        >
          {call.action}
        </button>
      </div>
      <IconButton icon="close" label={t(call.ended ? "close" : "call.later")} onClick={onFold} />
      <ProblemNote problem={task.problem} />
    </section>
  );
}

interface TimeLeftProps {
  until: number | null;
  label?: string;
  afterwards?: string;
}

/** Counts down to a moment of the server's time. After it, only `afterwards` is left. */
export function TimeLeft({ until, label, afterwards }: TimeLeftProps) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (until === null) return;
    const ticker = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(ticker);
  }, [until]);
  const now = liveSocket.value?.now;
  if (until === null || now === undefined) return null;
  if (now >= until) return afterwards ? <span class="overdue">{afterwards}</span> : null;
  return (
    <>
      {label && <span class="until-what">{label}</span>}
      <b role="timer" dir="ltr">
        {clockFace(until - now)}
      </b>
    </>
  );
}

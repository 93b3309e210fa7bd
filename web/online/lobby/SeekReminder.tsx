// Reminds a player, on every other screen, that he is still waiting for an opponent.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button, Dialog, ProblemNote } from "../../ui/parts";
import { route } from "../../ui/router";
import type { OwnSeek } from "../httpTypes";
import { liveSocket } from "../live/connection";
import { cancelSeek, isWaitingLive, useOwnSeeks } from "./ownSeeks";
import { conditionsLine, gameAndLengths } from "./seekWords";
import "./reminder.css";

export function SeekReminder() {
  const seeks = useOwnSeeks()?.seeks;
  const seek = seeks?.find(isWaitingLive);
  useNewsOfLapse(seeks);
  return seek && route.value !== "online" ? <Reminder key={seek.id} seek={seek} /> : null;
}

function Reminder({ seek }: { seek: OwnSeek }) {
  const [isOpen, setOpen] = useState(false);
  const task = useTask();
  return (
    <aside class="seek-reminder" aria-label={t("pairing")}>
      <button type="button" aria-label={t("pairing.looking")} onClick={() => setOpen(true)}>
        <span class="beacon" />
        {t("seek.short")}
      </button>
      {isOpen && (
        <Dialog title={t("pairing.looking")} onClose={() => setOpen(false)}>
          <p>{gameAndLengths(seek)}</p>
          <p>
            <small>{conditionsLine(seek.terms)}</small>
          </p>
          <ProblemNote problem={task.problem} />
          <div class="pair">
            <Button label={t("seek.stop")} onClick={() => task.run(() => cancelSeek(seek))} />
            <Button primary label={t("seek.keep")} onClick={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </aside>
  );
}

/** Says so if a seek has ended while the device was cut off, or he would go on waiting for it. */
function useNewsOfLapse(seeks: OwnSeek[] | undefined) {
  const isUp = liveSocket.value?.isUp.value;
  const leftBehind = useRef<string>();
  useEffect(() => {
    if (!isUp) leftBehind.current = seeks?.find(isWaitingLive)?.id;
  }, [isUp]);
  useEffect(() => {
    const isStillSought = seeks?.some((seek) => seek.id === leftBehind.current || isWaitingLive(seek));
    if (leftBehind.current && isStillSought === false) toast(t("seek.lapsed"), { lasting: true });
    leftBehind.current = undefined;
  }, [seeks]);
}

// A few seconds in which to read a result before the tournament's next match opens. They cost
// nothing, because no clock starts until both players are at the table.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/parts";
import { useOfferOnScreen } from "../calls/offersOnScreen";
import { isTabVisible } from "../calls/visibility";
import { liveSocket } from "../live/connection";
import { useLive } from "../live/useLive";
import { openMatch, useUnopenedMatch } from "./nextMatchRedirect";

const SECOND_MS = 1000;
const COUNTDOWN_SECONDS = 8;
/** He is taken sooner if less than this would be left of his time for coming to the table. */
const TIME_TO_SIT_DOWN_MS = 15_000;

interface NextMatch {
  code: string;
  secondsLeft: number;
  /** Stops the countdown. He is then called, as on any other screen. */
  stay(): void;
}

/** Counts down to his next match once it is ready, for as long as he can see this tab. */
export function useNextMatchSoon(tournament: string | null | undefined, ended: string) {
  const unopened = useUnopenedMatch(tournament, ended);
  const [putOff, setPutOff] = useState<string>();
  const code = unopened !== putOff && isTabVisible.value ? unopened : undefined;
  const calls = useLive(code ? "account/calls" : undefined).value?.calls;
  const until = calls?.find(({ table }) => table.code === code)?.until;
  const [secondsLeft, setSecondsLeft] = useState(COUNTDOWN_SECONDS);
  useOfferOnScreen(code);

  useEffect(() => {
    setSecondsLeft(COUNTDOWN_SECONDS);
    if (!code) return;
    const ticker = setInterval(() => setSecondsLeft((seconds) => seconds - 1), SECOND_MS);
    return () => clearInterval(ticker);
  }, [code]);
  useEffect(() => {
    const now = liveSocket.peek()?.now ?? 0;
    const isUrgent = until != null && until - now < TIME_TO_SIT_DOWN_MS;
    if (code && (secondsLeft <= 0 || isUrgent)) openMatch(code);
  }, [code, secondsLeft, until]);

  return code ? { code, secondsLeft, stay: () => setPutOff(code) } : undefined;
}

/** `note` is what the footer would otherwise say of the result. */
export function NextMatchCountdown({ next, note }: { next: NextMatch; note?: string }) {
  return (
    <>
      <p class="result-notes">
        {note && <small>{note}</small>}
        <b role="status">{t("call.next_match")}</b>
        <small role="timer">{t("tournament.opens_in", { count: next.secondsLeft })}</small>
      </p>
      <div class="pair">
        <Button label={t("call.later")} onClick={next.stay} />
        <Button primary label={t("call.play")} onClick={() => openMatch(next.code)} />
      </div>
    </>
  );
}

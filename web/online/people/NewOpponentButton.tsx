import { t } from "../../locales";
import { errorSentence } from "../../locales/problems";
import { useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button } from "../../ui/parts";
import { go } from "../../ui/router";
import { catalogue } from "../../worker/catalogue";
import type { SeekRequest, Terms } from "../httpTypes";
import { postSeek } from "../lobby/ownSeeks";

/** A match with no clock is sought with the usual one, since strangers always play with one. */
function seekOn({ variant, length, options, clock, days, rated }: Terms): SeekRequest {
  const clocks = Object.entries(catalogue.clocks);
  const [name] = clocks.find(([, seconds]) => seconds.join() === clock?.join()) ?? [];
  const time = { clock: name, days } as Pick<SeekRequest, "clock" | "days">;
  return { variant, lengths: [length], options, rated, ...time };
}

/** Seeks a stranger on the same terms. The lobby then shows the wait. */
export function NewOpponentButton({ terms }: { terms: Terms }) {
  const task = useTask();
  const seek = () =>
    postSeek(seekOn(terms)).then(
      (table) => go(table ?? "online", { replace: true }),
      (error) => toast(errorSentence(error)),
    );
  return (
    <Button
      label={t("people.new_opponent")}
      waiting={task.isRunning}
      onClick={() => task.run(seek)}
    />
  );
}

// The sums that Insights adds up. They can always be made again from the matches.
//
//   digest/ID   `tavla-digest`: both sides' sums over the review of the study with this id
import { onChangeElsewhere } from "./store";
import { eventInEveryTab } from "./tabEvents";

const PREFIX = "digest/";
/** Whoever listens reads thousands of rows again, so he is given a rest between changes. */
const REST_MS = 1000;

export const digestKey = (id: string) => PREFIX + id;

const changes = eventInEveryTab("tavla-studies");

/** Says, in every tab, that the studies, their digests or the library's inbox have changed. */
export const announceDigestsChange = changes.announce;

/** Calls `listener` when the studies or their digests may have changed, in this tab or another.
 * During an import that is once a second. Returns how to stop. */
export function onDigestsChange(listener: () => void) {
  let rest: ReturnType<typeof setTimeout> | undefined;
  let hasMissedOne = false;
  function hear() {
    hasMissedOne = rest !== undefined;
    if (hasMissedOne) return;
    rest = setTimeout(() => {
      rest = undefined;
      if (hasMissedOne) hear();
    }, REST_MS);
    listener();
  }
  const stops = [changes.listen(hear), onChangeElsewhere(hear)];
  return () => {
    clearTimeout(rest);
    for (const stop of stops) stop();
  };
}

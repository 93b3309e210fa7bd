import { hosting } from "../../base/hosting";
import { useLoaded } from "../../ui/hooks";
import { login } from "../login";

/** Only a signed-in player can have a seek, so nobody else downloads its reminder. */
export function LazySeekReminder() {
  const isWanted = Boolean(hosting.online && login.value);
  const load = async () => (isWanted ? import("./SeekReminder") : undefined);
  const loaded = useLoaded(load, [isWanted]).value;
  return isWanted && loaded ? <loaded.SeekReminder /> : null;
}

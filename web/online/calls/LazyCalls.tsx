import { hosting } from "../../base/hosting";
import { useLoaded } from "../../ui/hooks";
import { login } from "../login";

/** Calls a signed-in player to his tables. Nobody else downloads the code or opens a connection. */
export function LazyCalls() {
  const isWanted = Boolean(hosting.online && login.value);
  const loaded = useLoaded(async () => (isWanted ? import("./Calls") : undefined), [isWanted]);
  return isWanted && loaded.value ? <loaded.value.Calls /> : null;
}

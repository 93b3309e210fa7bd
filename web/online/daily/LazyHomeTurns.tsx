import { hosting } from "../../base/hosting";
import { useLoaded } from "../../ui/hooks";
import { login } from "../login";

/** Only somebody who is signed in downloads the count of his daily turns. */
export function LazyHomeTurns() {
  const isSignedIn = hosting.online && login.value !== undefined;
  const loaded = useLoaded(async () => (isSignedIn ? import("./HomeTurns") : null), [isSignedIn]);
  return loaded.value ? <loaded.value.HomeTurns /> : null;
}

import { hosting } from "../../base/hosting";
import { useLoaded } from "../../ui/hooks";
import { login } from "../login";

/** Only somebody who is signed in downloads Home's lines about his online matches. */
export function LazyHomeTurns({ resumable }: { resumable: string | undefined }) {
  const isSignedIn = hosting.online && login.value !== undefined;
  const loaded = useLoaded(async () => (isSignedIn ? import("./HomeTurns") : null), [isSignedIn]);
  return loaded.value ? <loaded.value.HomeTurns resumable={resumable} /> : null;
}

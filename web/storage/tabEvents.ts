import { storedName } from "./site";

/** An event that every tab of this site hears, including the one that announces it. It has a
 * channel of its own, because a running match looks at every message on the store's. */
export function eventInEveryTab(name: string) {
  const channel = "BroadcastChannel" in self ? new BroadcastChannel(storedName(name)) : undefined;
  const target = new EventTarget();
  const tellThisTab = () => target.dispatchEvent(new Event(name));
  channel?.addEventListener("message", tellThisTab);
  return {
    announce() {
      tellThisTab();
      channel?.postMessage(name);
    },
    /** Returns how to stop listening. */
    listen(listener: () => void) {
      target.addEventListener(name, listener);
      return () => target.removeEventListener(name, listener);
    },
  };
}

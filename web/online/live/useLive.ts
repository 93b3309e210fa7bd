import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import type { Loaded } from "../../ui/hooks";
import type { Answer, Route } from "../routeTypes";
import { follow } from "./connection";

const PATIENCE_MS = 8000;

/** A feed as the server last pushed it. It rests while `feed` is undefined.
 * If the server is not reached, it says so until the feed arrives. */
export function useLive<R extends Route<"GET">>(feed: R | undefined, code = "") {
  const [loaded, setLoaded] = useState<Loaded<Answer<"GET", R>>>({});
  useEffect(() => {
    setLoaded({});
    if (!feed) return;
    const giveUp = setTimeout(
      () => setLoaded({ problem: new Problem("unavailable") }),
      navigator.onLine ? PATIENCE_MS : 0,
    );
    const stop = follow(
      feed,
      (news) => {
        clearTimeout(giveUp);
        setLoaded(news);
      },
      code,
    );
    return () => {
      clearTimeout(giveUp);
      stop();
    };
  }, [feed, code]);
  return loaded;
}

// The few seconds in which Result unfolds. A tap or a key ends them, and shows everything at once.
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { paced, wantsMotion } from "../storage/preferences";

const COUNT_DELAY_MS = 350;
const COUNT_MS = 1100;
const SKIPPING_GESTURES = ["pointerdown", "keydown"];

/** True while the ceremony may run. */
export const InCeremony = createContext(false);

/** Says whether the ceremony is on. It can be skipped once there is something to see. */
export function useCeremony(hasBegun: boolean): boolean {
  const [isOn, setOn] = useState(wantsMotion);
  // It listens before the first paint, so that no early tap is missed.
  useLayoutEffect(() => {
    if (!hasBegun) return;
    const skip = () => setOn(false);
    for (const gesture of SKIPPING_GESTURES) addEventListener(gesture, skip);
    return () => {
      for (const gesture of SKIPPING_GESTURES) removeEventListener(gesture, skip);
    };
  }, [hasBegun]);
  return isOn;
}

/** How far a count has come, from 0 to 1. It slows as it ends, and outside a ceremony it is 1. */
export function useCountUp(): number {
  const isOn = useContext(InCeremony);
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    if (!isOn) return;
    const start = performance.now() + paced(COUNT_DELAY_MS);
    let frame = requestAnimationFrame(function advance(now) {
      const share = Math.min(Math.max((now - start) / paced(COUNT_MS), 0), 1);
      setElapsed(share);
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isOn]);
  return isOn ? 1 - (1 - elapsed) ** 2 : 1;
}

import type { ComponentChild } from "preact";
import { useLoaded } from "../ui/hooks";
import { Pending } from "../ui/parts";

type CareerScreens = typeof import("./screens");

/** Downloads the Bazaar, the gauntlet and Missions, which a first game does without, and shows one. */
export function LazyCareerScreen({ show }: { show: (screens: CareerScreens) => ComponentChild }) {
  const screens = useLoaded(() => import("./screens"), []);
  if (!screens.value) return <Pending loaded={screens} />;
  return <>{show(screens.value)}</>;
}

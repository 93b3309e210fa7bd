import type { ComponentChild } from "preact";
import { useLoaded } from "../ui/hooks";
import { Pending } from "../ui/parts";

type LearnScreens = typeof import("./screens");

/** Downloads the Codex and the tutorial, which a first game does without, and shows one of them. */
export function LazyLearnScreen({ show }: { show: (screens: LearnScreens) => ComponentChild }) {
  const screens = useLoaded(() => import("./screens"), []);
  if (!screens.value) return <Pending loaded={screens} />;
  return <>{show(screens.value)}</>;
}

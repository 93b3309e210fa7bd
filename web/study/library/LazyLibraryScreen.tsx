import type { ComponentChild } from "preact";
import { useLoaded } from "../../ui/hooks";
import { Pending } from "../../ui/parts";

type LibraryScreens = typeof import("./screens");

/** Downloads History and Library, which a first visit does without, and shows one of them. */
export function LazyLibraryScreen({ show }: { show(screens: LibraryScreens): ComponentChild }) {
  const screens = useLoaded(() => import("./screens"), []);
  if (!screens.value) return <Pending loaded={screens} />;
  return <>{show(screens.value)}</>;
}

import { useLoaded } from "../../ui/hooks";
import { Pending } from "../../ui/parts";

interface Props {
  /** The draft to open. Without one, the screen lists the drafts and sets up a new one. */
  id: string;
  /** The code of the player's running online match, or null if he has none. */
  runningOnlineMatch(): Promise<string | null>;
}

/** Downloads Real dice, which a first visit does without, and shows it. */
export function LazyRealDice(props: Props) {
  const screens = useLoaded(() => import("./screens"), []);
  if (!screens.value) return <Pending loaded={screens} />;
  const { DraftScreen, RealDice } = screens.value;
  return props.id ? <DraftScreen {...props} /> : <RealDice />;
}

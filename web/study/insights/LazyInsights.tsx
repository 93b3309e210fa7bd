import { useLoaded } from "../../ui/hooks";
import { Pending } from "../../ui/parts";

/** Downloads Insights, which a first visit does without, and shows it. */
export function LazyInsights() {
  const loaded = useLoaded(() => import("./Insights"), []);
  return loaded.value ? <loaded.value.Insights /> : <Pending loaded={loaded} />;
}

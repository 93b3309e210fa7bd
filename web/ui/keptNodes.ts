import type { VNode } from "preact";
import { useRef } from "preact/hooks";

interface Kept {
  inputs: unknown[];
  node: VNode;
}

const areSame = (first: unknown[], second: unknown[]) =>
  first.every((input, index) => input === second[index]);

/** `useMemo` for each item of a list. Preact skips a node that it has drawn already, so a change
 * to one item costs only that item. `inputs` must hold all that `draw` reads. */
export function useKeptNodes() {
  const kept = useRef(new Map<unknown, Kept>()).current;
  return (key: unknown, inputs: unknown[], draw: () => VNode): VNode => {
    const last = kept.get(key);
    if (last && areSame(inputs, last.inputs)) return last.node;
    const node = draw();
    kept.set(key, { inputs, node });
    return node;
  };
}

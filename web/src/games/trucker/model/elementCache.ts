import type { VNode } from "preact";
import { useRef } from "preact/hooks";

/**
 * Gives back the last render's element for the same `state`, which Preact then skips. In a long
 * list, only what has changed is made and compared again.
 */
export function useElementCache(): (state: string, make: () => VNode) => VNode {
  const kept = useRef(new Map<string, VNode>());
  const [before, now] = [kept.current, new Map<string, VNode>()];
  kept.current = now;
  return (state, make) => {
    const element = before.get(state) ?? make();
    now.set(state, element);
    return element;
  };
}

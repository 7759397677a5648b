import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Reports the height of the element that is given this ref as it changes, and 0 once it is gone. */
export function useHeight(report: (height: number) => void): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = () => element.isConnected && report(element.offsetHeight);
    const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    watcher.observe(element);
    return () => {
      watcher.disconnect();
      report(0);
    };
  }, []);
  return ref;
}

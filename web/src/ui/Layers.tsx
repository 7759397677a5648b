import { ToastLayer } from "./toast";
import { TooltipLayer } from "./tooltip";

/** What floats above every screen. Mount it once. */
export function Layers() {
  return (
    <>
      <ToastLayer />
      <TooltipLayer />
    </>
  );
}

import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";

/** Tells, once for each opening of a game, what of its past cannot be replayed and why. */
export function MissingMoves({ missing }: { missing: string | null }) {
  const [told, setTold] = useState(false);
  if (!missing || told) return null;
  const close = () => setTold(true);
  return (
    <Dialog title="Some moves cannot be replayed" class="ui-notice" onClose={close}>
      <p>{missing}</p>
      <div class="ui-actions">
        <button type="button" class="btn large gold" onClick={close}>
          Go on
        </button>
      </div>
    </Dialog>
  );
}

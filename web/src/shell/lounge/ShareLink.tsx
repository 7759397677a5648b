/** A link to a table that other devices can open: to copy, or to scan. */

import { useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { api, causeOf } from "../api";
import { useLoaded } from "../loading";
import { tablePath } from "../router";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const NUMERIC = /^[\d.]+$/;

/** Where other devices reach the server, or null if they cannot. */
export function reachableAt(told: string | null, here: URL): string | null {
  if (LOOPBACK.test(here.hostname)) return told;
  // A bare address is the server's guess, and wrong in a container. This page's is known to work.
  return told && !NUMERIC.test(new URL(told).hostname) ? told : here.origin;
}

/** Pages on plain HTTP have no clipboard API, but may still copy a selection. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

interface Props {
  id: string;
  label: string;
  /** The address's fragment, such as "#invite=...". */
  secret?(): Promise<string>;
  scannable?: boolean;
}

export function ShareLink({ id, label, secret, scannable }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const { value, error } = useLoaded(async () => {
    const origin = reachableAt((await api.server()).url, new URL(location.href));
    const link = `${origin ?? location.origin}${tablePath(id)}${(await secret?.()) ?? ""}`;
    return { link, local: origin === null, code: scannable ? await api.qr(link) : null };
  });
  const code = value?.code;
  return (
    <div class="share">
      {scannable && (
        <svg viewBox={`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`} role="img" aria-label="QR code">
          {code && <path d={code.path} shape-rendering="crispEdges" />}
        </svg>
      )}
      <div class="with-button">
        <input
          ref={field}
          class="ui-input"
          aria-label={label}
          readOnly
          value={value?.link ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="btn solid"
          aria-live="polite"
          disabled={!value}
          onClick={async () => field.current && setCopied(await copy(field.current))}
        >
          <Icon name={copied ? "check" : "link"} />
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      {error !== undefined && <p class="refusal">{causeOf(error)}</p>}
      {copied === false && <p class="refusal">This browser will not copy. Copy it by hand.</p>}
      {value?.local && (
        <p class="ui-note">
          This link works on this computer only. For other devices, start Spaceport with{" "}
          <code>./run --host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}

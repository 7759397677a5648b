/** A link that other devices can open: to copy, or to scan. */

import { CopyField } from "../../ui/CopyField";
import { api, causeOf } from "../client/api";
import { useLoaded } from "../status/loading";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const NUMERIC = /^[\d.]+$/;

/** Where other devices reach the server, or null if they cannot. */
export function reachableAt(told: string | null, here: URL): string | null {
  if (LOOPBACK.test(here.hostname)) return told;
  // An IP address is the server's guess, and is wrong in a container. This page's own origin is
  // known to work.
  return told && !NUMERIC.test(new URL(told).hostname) ? told : here.origin;
}

interface Props {
  path: string;
  label: string;
  /** The address's fragment, such as "#invite=...". */
  secret?(): Promise<string>;
  scannable?: boolean;
}

export function ShareLink({ path, label, secret, scannable }: Props) {
  const { value, error } = useLoaded(async () => {
    const origin = reachableAt((await api.server()).url, new URL(location.href));
    const link = `${origin ?? location.origin}${path}${(await secret?.()) ?? ""}`;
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
      <CopyField label={label} value={value?.link ?? ""} />
      {error !== undefined && <p class="refusal">{causeOf(error)}</p>}
      {value?.local && (
        <p class="ui-note">
          This link works on this computer only. For other devices, start Spaceport with{" "}
          <code>./run --host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}

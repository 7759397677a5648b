import { signal } from "@preact/signals";
import { Drawer } from "../../ui/Dialog";
import { path } from "../../ui/router";
import { api, causeOf } from "../client/api";
import { useLoaded } from "../status/loading";
import "./rules.css";

interface RulesRequest {
  game: string;
  rule?: string;
}

const requested = signal<RulesRequest | null>(null);

function close(): void {
  requested.value = null;
}

path.subscribe(close);

export function openRules(game: string, rule?: string): void {
  requested.value = { game, rule };
}

function Contents({ game, rule }: RulesRequest) {
  const { value, error } = useLoaded(async () => {
    const pages = await api.reference(game);
    const [{ Reference }, { loadGallery }] = await Promise.all([
      import("./Reference"),
      import("./gallery"),
    ]);
    return <Reference pages={pages} gallery={await loadGallery(game)} rule={rule} />;
  });
  return (
    value ?? (
      <p class="rules-status" role="status">
        {error ? causeOf(error) : "Loading…"}
      </p>
    )
  );
}

export function RulesLayer() {
  if (!requested.value) return null;
  return (
    <Drawer title="Rules" class="rules" onClose={close}>
      <Contents {...requested.value} />
    </Drawer>
  );
}

import type { Table } from "../contract/game";

export function RuleLink({ table, rule }: { table: Pick<Table, "openRules">; rule: string }) {
  return (
    <button
      type="button"
      class="ui-link"
      aria-label={`Read rule ${rule}`}
      onClick={() => table.openRules(rule)}
    >
      Rule {rule}
    </button>
  );
}

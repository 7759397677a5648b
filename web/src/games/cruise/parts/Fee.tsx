import { SeatName } from "../../../ui/seats";
import { useCruise } from "../model/context";

/** A fee and who gets it: one equal share for each development. */
export function Fee({ fee, payees }: { fee: number; payees: readonly number[] }) {
  const { table, view } = useCruise();
  if (fee === 0) return null;
  return (
    <p class="gc-fee">
      <b>Fee {fee}:</b>{" "}
      {payees.map((payee, index) => (
        <span key={index}>
          {index > 0 && ", "}
          {fee / payees.length} to{" "}
          {payee < 0 || payee === view.rachel?.seat ? (
            "the bank"
          ) : (
            <SeatName table={table} seat={payee} />
          )}
        </span>
      ))}
      . Paid once a turn.
    </p>
  );
}

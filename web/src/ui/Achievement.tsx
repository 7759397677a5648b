import type { Earned } from "../generated/club";
import "./achievement.css";

const CUP = "M15 12h10v6a5 5 0 0 1-10 0zm0 2h-4q0 5 4.3 6M25 14h4q0 5-4.3 6M20 23v5m-4 0h8";
const BLAST =
  "m20 10 2.2 6 5.8-3-2.6 5.8L31 21l-6 2 2 6-5.4-3.4L19 31l-1.8-5.8L11 28l3.4-5.6L9 19.5l6-1.2-2.4-5.6 5.4 3z";

/** Its badge is lit once it is earned. */
export function Achievement({ earned, note }: { earned: Earned; note?: string }) {
  const { title, text, disaster, at, count, needed } = earned;
  return (
    <li class={`ui-achievement ${at ? "earned" : ""} ${disaster ? "disaster" : ""}`}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d="m20 1.5 16 9.2v18.6l-16 9.2-16-9.2V10.7z" />
        <path d={disaster ? BLAST : CUP} />
      </svg>
      <div>
        <b>{title}</b>
        <p>{text}</p>
        {note && <small>{note}</small>}
        {!at && needed > 1 && <small>{`${count} of ${needed}`}</small>}
      </div>
    </li>
  );
}

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { reservedEdges } from "../../../ui/Stage";
import { SeatName, seatColour } from "../../../ui/seats";
import { Art } from "../art/Art";
import { Building } from "../art/Building";
import { Good } from "../art/icons";
import { Cube } from "../art/pieces";
import { Scenery } from "../art/Scenery";
import { useCruise } from "../model/context";
import { counted, upTo } from "../model/words";
import { Amount } from "../parts/Amount";
import { Info } from "../parts/Spot";

const GLASS_HALL = "L6";
const LAST_YEAR = 3;
/** Rivals' moves wait while the meeting is open, for this long at most. */
const SHOWN_MS = 30_000;

interface Meeting {
  year: number;
  wings: number[];
  cubes: number[];
  leaders: number[];
  points: number[];
}

/** How many meetings each table's screen has seen. It outlives a hand-over, which remounts the page. */
const meetingsSeen = signal<Record<string, number>>({});

function Result({ seat, meeting }: { seat: number; meeting: Meeting }) {
  const { table } = useCruise();
  const [wings = 0, cubes = 0, points = 0] = [meeting.wings, meeting.cubes, meeting.points].map(
    (figures) => figures[seat],
  );
  const leads = meeting.leaders.includes(seat);
  return (
    <li style={{ "--seat": seatColour(seat), "--order": seat }}>
      <SeatName table={table} seat={seat} />
      <Info title={counted(wings, "wing")}>
        {upTo(wings).map((wing) => (
          <Good key={wing} good="wing" size={20} />
        ))}
      </Info>
      ×
      <Info title={counted(cubes, "cube") + (leads ? ", and 1 for the most reputation" : "")}>
        {upTo(cubes).map((cube) => (
          <Cube key={cube} owner={seat} size={22} />
        ))}
        {leads && <Good good="reputation" size={23} />}
        {cubes === 0 && !leads && "no cubes"}
      </Info>
      <Info title={`${points} VP`}>
        <Amount good="vp" amount={`+${points}`} size={24} />
      </Info>
    </li>
  );
}

/** The first two meetings. The third is a line of the final score. */
export function AnnualMeeting() {
  const { table } = useCruise();
  const held = table.log.value.filter(
    ({ type, data }) => type === "MeetingHeld" && data.year !== LAST_YEAR,
  );
  const seen = Math.min(meetingsSeen.value[table.id] ?? held.length, held.length);
  const markSeen = (count: number) => {
    meetingsSeen.value = { ...meetingsSeen.peek(), [table.id]: count };
  };
  useEffect(() => {
    if (table.replay) return undefined;
    markSeen(seen);
    return seen < held.length ? table.delayUpdates(SHOWN_MS) : undefined;
  }, [seen, held.length]);
  const meeting = held[seen]?.data as Meeting | undefined;
  if (!meeting || table.over.value || table.replay) return null;
  const close = () => markSeen(seen + 1);
  return (
    <Dialog
      title={`Annual meeting of year ${meeting.year}`}
      class="gc-meeting"
      below={table.scripted ? reservedEdges.value.top : 0}
      onClose={close}
    >
      <div class="gc-hall" aria-hidden="true">
        <Scenery />
        <Art grid={[90, 70]} size={150}>
          <Building location={GLASS_HALL} />
        </Art>
      </div>
      <p>
        Each company scores its wings times its cubes of this year. The most reputation counts as
        one more cube.
      </p>
      <ol>
        {meeting.points.map((_, seat) => (
          <Result key={seat} seat={seat} meeting={meeting} />
        ))}
      </ol>
      <div class="ui-actions">
        <button type="button" class="btn large gold" onClick={close}>
          On to year {meeting.year + 1}
        </button>
      </div>
    </Dialog>
  );
}

import { formatDay } from '@guildhall/rules/common/calendar';
import { truncate } from '@guildhall/rules/common/text';
import { BackLink, Button, Cluster, Name, Page } from '@guildhall/ui';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { areaOf, cornerOf, SQUARE, sizeOf } from './map/grid';
import styles from './PrintPlanPage.module.css';
import { describeFree, type Plan, type Seat, seatsPath, WithPlan } from './plan';

/** Shows the sheet as it will be printed: the room, and who sits where. */
export function PrintPlanPage(): ReactNode {
  const eventId = Number(useParams().id);
  return (
    <Page>
      <Cluster justify="space-between" className={styles.tools}>
        <BackLink as={Link} to={seatsPath(eventId)}>
          Seat Plan
        </BackLink>
        <Button icon={<Printer />} onClick={() => window.print()}>
          Print
        </Button>
      </Cluster>
      <WithPlan eventId={eventId}>{(plan) => <Sheet {...plan} />}</WithPlan>
    </Page>
  );
}

function Sheet({ event, seats }: Plan): ReactNode {
  const seated = seats
    .flatMap(({ label, holder }) => (holder ? { label, name: holder.name } : []))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <article data-theme="light" className={styles.sheet}>
      <h1>{event.title}</h1>
      <p>
        {formatDay(event.date)} · <Name>{event.location}</Name> · {describeFree(seats)}
      </p>
      {seats.length > 0 && <Drawing seats={seats} />}
      {seated.length > 0 && <h2>Who sits where</h2>}
      <ul className={styles.names}>
        {seated.map(({ label, name }) => (
          <li key={label}>
            <Name>{name}</Name> <b>{label}</b>
          </li>
        ))}
      </ul>
    </article>
  );
}

/** A long label is set smaller rather than cut, since it is how the list finds a seat. */
const labelSize = (label: string): number => Math.min(17, 88 / label.length);

function Drawing({ seats }: { seats: Seat[] }): ReactNode {
  const floor = areaOf(seats);
  const { width, height } = sizeOf(floor);
  return (
    <svg
      role="img"
      aria-label="The room"
      viewBox={`0 0 ${width} ${height}`}
      className={styles.room}
      style={{ maxWidth: width * 1.5 }}
    >
      {seats.map(({ label, blocked, taken, holder, ...square }) => {
        const { x, y } = cornerOf(square, floor);
        const note = taken ? truncate(holder?.name ?? 'Taken', 10) : blocked && 'Blocked';
        return (
          <g
            key={label}
            transform={`translate(${x} ${y})`}
            data-blocked={blocked}
            data-taken={taken}
          >
            <rect x={3} y={3} width={SQUARE - 6} height={SQUARE - 6} rx={8} />
            <text x={SQUARE / 2} y={28} fontSize={labelSize(label)} fontWeight={800}>
              {label}
            </text>
            <text x={SQUARE / 2} y={47} fontSize={10}>
              {note}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

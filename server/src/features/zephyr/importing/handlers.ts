import { addDays } from '@guildhall/rules/common/calendar';
import { counted } from '@guildhall/rules/common/counted';
import { IMPORT_LIMITS } from '@guildhall/rules/zephyr/importing';
import { inArray } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { holdLock, transaction } from '../../../core/db/transaction';
import { badRequest, Failure } from '../../../core/http/failure';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import type { Context } from '../../../platform/plugin/context';
import type { Handlers, Schemas } from '../../../platform/plugin/handlers';
import { eventsChanged } from '../events/changes';
import { events } from '../events/tables';
import { offerSheet } from '../spreadsheet';
import { type PlannedEvent, readTerm } from './readTerm';

type ImportedEvent = Schemas['ImportedEvent'];

export const importHandlers: Handlers = {
  importEvents({ context, user, body }) {
    const term = readTerm(decodeFile(body.file), body.date_order);
    return transaction(context, async (tx) => {
      // Two imports of one file take turns, so that the second finds the first one's events.
      await holdLock(tx, 'zephyr.import');
      const found = {
        events: await markDuplicates(tx, term.events),
        problems: term.problems,
        ignored_columns: term.ignoredColumns,
      };
      const [problem, ...more] = term.problems;
      if (problem) {
        const rest =
          more.length > 0 ? ` The file has ${counted(more.length, 'other problem')}.` : '';
        const message = `Row ${problem.row}: ${problem.message}${rest}`;
        throw new Failure(400, 'bad_import', message, { field: 'file', ...found });
      }
      return body.dry_run ? found : { ...found, events: await saveDrafts(tx, user, found.events) };
    });
  },

  async getImportTemplate({ context, query, reply }) {
    const inWeeks = (weeks: number): string => addDays(today(context), 7 * weeks);
    const rows = [
      ['title', 'date', 'start', 'end', 'location', 'description', 'capacity', 'open'],
      ['Game night', inWeeks(2), '19:00', '22:30', 'Club room', 'Bring a controller.', '', 'yes'],
      ['Tournament', inWeeks(4), '13:00', '18:00', 'Main hall', 'Teams of five.', '40', 'no'],
    ];
    return offerSheet(reply, 'events-template', rows, query.separator);
  },
};

function decodeFile(base64: string): Buffer {
  if (/[^\w\s+/=-]/.test(base64)) throw badRequest('bad_file', 'file must be in base64.', 'file');
  const file = Buffer.from(base64, 'base64');
  if (file.length <= IMPORT_LIMITS.bytes) return file;
  throw new Failure(413, 'too_large', 'file can be at most 1 MB.', { field: 'file' });
}

function identity({
  title,
  date,
  startTime,
}: Pick<PlannedEvent, 'title' | 'date' | 'startTime'>): string {
  return `${date} ${startTime} ${title.toLowerCase()}`;
}

/** Of an event that the club has, or of an earlier row. */
async function markDuplicates(tx: Context, planned: PlannedEvent[]): Promise<ImportedEvent[]> {
  const { title, date, startTime } = events;
  const days = planned.map((event) => event.date);
  const saved = await tx.db
    .select({ title, date, startTime })
    .from(events)
    .where(inArray(date, days));
  const known = new Set(saved.map(identity));
  return planned.map((event) => {
    const duplicate = known.has(identity(event));
    known.add(identity(event));
    return { ...event, duplicate };
  });
}

async function saveDrafts(
  tx: Context,
  actor: User,
  rows: ImportedEvent[],
): Promise<ImportedEvent[]> {
  const fresh = rows.filter((row) => !row.duplicate);
  if (fresh.length === 0) return rows;
  const updatedAt = tx.clock.now();
  const drafts = await tx.db
    .insert(events)
    .values(fresh.map(({ row, duplicate, ...event }) => ({ ...event, draft: true, updatedAt })))
    .returning();
  await audit(tx, {
    actor,
    action: 'event.import',
    summary: `Imported ${counted(drafts.length, 'draft')} from a spreadsheet`,
    details: { events: drafts.length, duplicates: rows.length - drafts.length },
  });
  await eventsChanged(tx, drafts);
  const ids = new Map(drafts.map((draft) => [identity(draft), draft.id]));
  return rows.map((row) => (row.duplicate ? row : { ...row, id: ids.get(identity(row)) }));
}

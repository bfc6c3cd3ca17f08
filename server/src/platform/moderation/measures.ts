import {
  explainSuspension,
  handlesReportsAbout,
  ranked,
  refuseLastDay,
  refuseMeasure,
  suspensionTerm,
} from '@guildhall/rules/common/moderation';
import { FORMER_MEMBER } from '@guildhall/rules/common/names';
import { isolate } from '@guildhall/rules/common/text';
import { and, desc, eq, like, sql } from 'drizzle-orm';
import { today } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { badRequest, enforce } from '../../core/http/failure';
import { users } from '../accounts/tables';
import { readUser, type User } from '../accounts/user';
import { audit } from '../audit/audit';
import { auditEntries } from '../audit/tables';
import { publishChange } from '../live/publishChange';
import { type Notice, notify } from '../notifications/notify';
import type { Context } from '../plugin/context';
import type { ProfileText } from '../plugin/feature';
import type { Handlers, Schemas } from '../plugin/handlers';
import { describePerson, lockPerson } from './people';
import { readProfileTexts } from './profileTexts';
import { closeReports, listReportsAbout, readReason, tellModerators } from './reports';
import { isInForce } from './suspension';
import { suspensions } from './tables';

const RECORD_LENGTH = 50;

async function lockSubject(tx: Context, actor: User, id: number): Promise<User> {
  const subject = await lockPerson(tx, id);
  enforce(refuseMeasure(ranked(actor), ranked(subject)), 403);
  return subject;
}

/** Reaches the inbox whatever they have muted, and their open tabs. It names no moderator. */
export async function tellSubject(
  tx: Context,
  subjectId: number,
  text: Pick<Notice, 'title' | 'message' | 'url'>,
): Promise<void> {
  await notify(tx, { ...text, to: [subjectId], topic: 'general', ignorePreferences: true });
  await publishChange(tx, 'user.account', { to: [subjectId] });
}

/** Also those of an app that is off, whose texts would come back with it. */
function chooseTexts({ features }: Context, fields: string[]): ProfileText[] {
  const all = features.flatMap((feature) => feature.profileTexts ?? []);
  const known = all.map(({ field }) => field);
  if (fields.some((field) => !known.includes(field))) {
    throw badRequest('unknown_field', `fields can only hold ${known.join(', ')}.`, 'fields');
  }
  return all.filter(({ field }) => fields.includes(field));
}

async function recordOf(
  { db }: Context,
  subject: User,
): Promise<Schemas['ModerationFile']['record']> {
  const { id, at, summary, details, action, actorId, actorLabel, subjectId } = auditEntries;
  const rows = await db
    .select({
      id,
      at,
      summary,
      by: sql<string>`coalesce(${users.username}, ${actorLabel}, ${FORMER_MEMBER})`,
      reason: sql<string | null>`${details} ->> 'reason'`,
    })
    .from(auditEntries)
    .leftJoin(users, eq(users.id, actorId))
    .where(and(eq(subjectId, subject.id), like(action, 'moderation.%')))
    .orderBy(desc(id))
    .limit(RECORD_LENGTH);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export const measureHandlers: Handlers = {
  async getModerationFile({ context, user, params }) {
    const subject = await readUser(context, params.id);
    const mayRead = handlesReportsAbout(ranked(user), ranked(subject));
    return {
      person: await describePerson(context, subject),
      texts: await readProfileTexts(context, subject),
      reports: mayRead ? await listReportsAbout(context, subject) : [],
      record: mayRead ? await recordOf(context, subject) : [],
    };
  },

  suspendUser({ context, user, params, body }) {
    const terms = { reason: readReason(body), until: body.until ?? null };
    const refusal = refuseLastDay(terms.until, today(context));
    if (refusal) throw badRequest(refusal.code, refusal.message, 'until');

    return transaction(context, async (tx) => {
      const subject = await lockSubject(tx, user, params.id);
      const suspension = { ...terms, since: tx.clock.now() };
      await tx.db
        .insert(suspensions)
        .values({ ...suspension, fingerprint: subject.fingerprint })
        .onConflictDoUpdate({ target: suspensions.fingerprint, set: suspension });
      await closeReports(tx, subject);
      await audit(tx, {
        actor: user,
        action: 'moderation.suspend',
        summary: `Suspended ${suspensionTerm(terms.until)}`,
        subjectId: subject.id,
        details: terms,
      });
      await tellSubject(tx, subject.id, {
        title: 'Your account is suspended',
        message: explainSuspension(terms),
        url: '/user/suspension',
      });
      return { success: true };
    });
  },

  liftSuspension({ context, user, params }) {
    return transaction(context, async (tx) => {
      const subject = await lockSubject(tx, user, params.id);
      const lifted = await tx.db
        .delete(suspensions)
        .where(and(eq(suspensions.fingerprint, subject.fingerprint), isInForce(tx)))
        .returning();
      if (lifted.length === 0) return { success: true };

      await tellModerators(tx, subject);
      const summary = 'Lifted a suspension';
      await audit(tx, { actor: user, action: 'moderation.lift', summary, subjectId: subject.id });
      await tellSubject(tx, subject.id, {
        title: 'Your suspension is lifted',
        message: 'You can take part again.',
        url: '/',
      });
      return { success: true };
    });
  },

  resetProfileTexts({ context, user, params, body }) {
    const reason = readReason(body);
    const texts = chooseTexts(context, body.fields);
    const named = new Intl.ListFormat('en-GB').format(
      texts.map(({ label }) => label.toLowerCase()),
    );

    return transaction(context, async (tx) => {
      const subject = await lockSubject(tx, user, params.id);
      for (const text of texts) await text.reset(tx, subject);
      await closeReports(tx, subject);
      await audit(tx, {
        actor: user,
        action: 'moderation.reset',
        summary: `Reset the ${named}`,
        subjectId: subject.id,
        details: { fields: texts.map(({ field }) => field), reason },
      });
      await tellSubject(tx, subject.id, {
        title: 'A moderator changed your profile',
        message: `A moderator reset your ${named}. Reason: ${isolate(reason)}`,
      });
      return { success: true };
    });
  },
};

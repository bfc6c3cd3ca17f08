import type { Locator, Page } from '@playwright/test';
import type { SignedIn, TestClub, TestRole } from '../../server/src/testing/launchClub';
import { expect, test } from './test';

/** One form. `Arranged` is whatever `arrange` made for it, such as an event's id. */
export interface FormRow<Arranged = unknown> {
  name: string;
  who: TestRole;
  arrange?(me: SignedIn, club: TestClub): Promise<Arranged>;
  page: string | ((arranged: Arranged) => string);
  /** The button that opens its dialog, or the steps that do. */
  opener?: string | RegExp | ((page: Page, trial: number) => Promise<void>);
  /** The label of the field to type in. */
  field: string;
  /** What to type in each trial, where `Trial 1` and so on would not do. The fifth is the rival's. */
  text?(trial: number): string;
  /** The field is a group of radio buttons, and `text` gives their labels. */
  isChoice?: boolean;
  /** Fills in whatever else is required. */
  fill?(form: Locator, trial: number): Promise<void>;
  submit: string | RegExp;
  /** It stays open after a save, and is empty again. */
  startsOver?: boolean;
  /** Matches its write, as in `PATCH /v1/zephyr/events/12`. */
  call: RegExp;
  /** A path under /v1 whose answer holds the text exactly once when that is saved. */
  savedAt: string | ((arranged: Arranged) => string);
  /** How the text stands in that answer, if not as it was typed. */
  savedAs?(text: string): string;
  /** For a form that edits: saves `text` in the same field, and `Elsewhere` in another. */
  rival?(me: SignedIn, text: string, arranged: Arranged): Promise<unknown>;
}

/** Puts a form through a double tap, a lost answer, a second editor and an ended session. */
export function tryForm<Arranged>(row: FormRow<Arranged>): void {
  test(`${row.name} loses and doubles nothing`, { tag: '@slow' }, async ({
    page,
    club,
    signIn,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED/);
    let me = await signIn(row.who);
    const arranged = (await row.arrange?.(me, club)) as Arranged;
    const address = typeof row.page === 'string' ? row.page : row.page(arranged);
    const savedAt = typeof row.savedAt === 'string' ? row.savedAt : row.savedAt(arranged);
    const { opener, rival, text = (trial) => `Trial ${trial}`, savedAs = String } = row;
    const form = opener ? page.getByRole('dialog').first() : page.getByRole('main');
    const field = form.getByLabel(row.field, { exact: true });
    const option = (trial: number) => field.getByRole('radio', { name: text(trial) });
    const submit = form.getByRole('button', { name: row.submit, exact: true });

    const keys = new Set<string | undefined>();
    let network: 'working' | 'losing' | Promise<void> = 'working';
    await page.route('**/v1/**', async (route, request) => {
      const call = `${request.method()} ${new URL(request.url()).pathname}`;
      if (!row.call.test(call)) return route.fallback();
      keys.add(request.headers()['idempotency-key']);
      if ((await network) !== 'losing') return route.fallback();
      network = 'working';
      await route.fetch();
      return route.abort();
    });

    async function write(trial: number): Promise<void> {
      keys.clear();
      if (typeof opener === 'function') await opener(page, trial);
      else if (opener) await page.getByRole('button', { name: opener }).first().click();
      await row.fill?.(form, trial);
      await (row.isChoice ? option(trial).check() : field.fill(text(trial)));
    }

    async function timesSaved(value: string): Promise<number> {
      return JSON.stringify((await me.get(savedAt)).body).split(value).length - 1;
    }

    async function expectSavedOnce(trial: number): Promise<void> {
      await expect.poll(() => timesSaved(savedAs(text(trial)))).toBeGreaterThan(0);
      if (row.startsOver) await expect(field).toHaveValue('');
      else await expect(opener ? form : submit).toBeHidden();
      expect(await timesSaved(savedAs(text(trial)))).toBe(1);
    }

    /** News from the live stream may redraw the form under the press, or do the press's work first. */
    function submitUntil(isDone: () => Promise<boolean>): Promise<void> {
      return expect(async () => {
        if (!(await isDone())) await submit.click({ timeout: 2000 });
        await expect.poll(isDone, { timeout: 5000 }).toBe(true);
      }).toPass({ timeout: 30_000 });
    }

    await page.goto(address);

    await test.step('a double tap', async () => {
      await write(1);
      let release = () => {};
      network = new Promise((resolve) => {
        release = resolve;
      });
      await submit.dblclick();
      release();
      await expectSavedOnce(1);
      expect(keys.size).toBe(1);
    });

    await test.step('a lost answer', async () => {
      await write(2);
      network = 'losing';
      await submit.click();
      await expectSavedOnce(2);
      expect(keys.size).toBe(1);
    });

    if (rival) {
      await test.step('a second editor', async () => {
        await write(3);
        await rival(me, text(5), arranged);
        const choice = page.getByRole('dialog', { name: `${row.field} was changed` });
        await submitUntil(() => choice.isVisible());
        await expect(choice.getByRole('region', { name: 'Saved meanwhile' })).toContainText(
          text(5),
        );
        await expect(choice.getByRole('region', { name: 'Yours' })).toContainText(text(3));
        await choice.getByRole('button', { name: 'Use Mine' }).click();
        await expectSavedOnce(3);
        expect(await timesSaved('Elsewhere')).toBeGreaterThan(0);
      });
    }

    await test.step('an ended session', async () => {
      await write(4);
      await me.post('/auth/logout');
      await submitUntil(() => field.isHidden());
      me = await signIn(me.account);
      await page.goto(address);
      if (row.isChoice) await expect(option(4)).toBeChecked();
      else await expect(field).toHaveValue(text(4));
      await submit.click();
      await expectSavedOnce(4);
    });
  });
}

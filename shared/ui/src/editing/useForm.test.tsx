import { createApi, readDraft } from '@guildhall/sdk';
import { type ApiCall, renderWithHost, type TestHostOptions } from '@guildhall/sdk/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { expect, test, vi } from 'vitest';
import { type Quiz, QuizForm, SAMPLE_QUIZ } from '../samples/QuizForm';
import { InlineForm, TextInput, useForm } from './index';

interface Paths {
  '/quiz': {
    patch: {
      requestBody: { content: { 'application/json': object } };
      responses: { 200: { content: { 'application/json': object } } };
    };
  };
}

const api = createApi<Paths>();

function open(answer: (call: ApiCall) => unknown = () => ({}), options: TestHostOptions = {}) {
  const onClose = vi.fn();
  const form = (saved: Quiz = SAMPLE_QUIZ): ReactNode => (
    <QuizForm
      saved={saved}
      send={(body) => api.client.PATCH('/quiz', { body })}
      onClose={onClose}
    />
  );
  const view = renderWithHost(form(), {
    capabilities: ['safe-writes'],
    api: { 'PATCH /quiz': answer },
    ...options,
  });
  const sent = () => view.host.calls.map((call) => call.body);
  return { ...view, form, onClose, sent };
}

const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const type = (label: string, value: string) =>
  fireEvent.change(field(label), { target: { value } });

function refusal(status: number, body: object): Response {
  return Response.json({ error: 'Refused.', code: 'refused', ...body }, { status });
}

test('only what changed is sent, once, with what it was before', async () => {
  const { sent, onClose, host } = open();
  type('Title', 'Pub quiz');
  type('Largest team', '5');
  const save = screen.getByRole('button', { name: 'Save' });
  act(() => {
    save.click();
    save.click();
  });

  await waitFor(() => expect(onClose).toHaveBeenCalledOnce());
  expect(sent()).toEqual([
    { title: 'Pub quiz', team: { max: 5 }, expected: { title: 'Quiz night', team: { max: 4 } } },
  ]);
  expect(host.isBlocked()).toBe(false);
  expect(readDraft(host.session.get().user?.id, 'quiz')).toEqual([]);
});

test('a server with only the core API gets every field', async () => {
  const { sent } = open(undefined, { capabilities: [] });
  type('Title', 'Pub quiz');
  await press('Save');
  await waitFor(() => expect(sent()).toEqual([{ ...SAMPLE_QUIZ, title: 'Pub quiz' }]));
});

test('a list is sent whole, and its rows keep their ids as they move', async () => {
  const { sent } = open();
  await press('Add Question');
  await press('Save');
  expect(screen.getByRole('alert').textContent).toBe('Question 2 is required');
  expect(document.activeElement).toBe(field('Question 2'));

  await userEvent.keyboard('Any allergies?');
  await press('Move question 2 up');
  await press('Save');
  const questions = [{ label: 'Any allergies?', required: false }, ...SAMPLE_QUIZ.questions];
  await waitFor(() =>
    expect(sent()).toEqual([{ questions, expected: { questions: SAMPLE_QUIZ.questions } }]),
  );
});

test('fields that are not being edited follow what someone else saves', async () => {
  const { rerender, form, sent } = open();
  type('Title', 'Mine');
  const questions = [...SAMPLE_QUIZ.questions, { id: 2, label: 'Snacks?', required: false }];
  rerender(form({ ...SAMPLE_QUIZ, title: 'Theirs', team: { min: 2, max: 6 }, questions }));
  expect([field('Title').value, field('Largest team').value]).toEqual(['Mine', '6']);
  expect(field('Question 2').value).toBe('Snacks?');

  await press('Save');
  await waitFor(() =>
    expect(sent()).toEqual([{ title: 'Mine', expected: { title: 'Quiz night' } }]),
  );
});

test('when two people changed the same fields, the later one chooses for each', async () => {
  const answers = [refusal(409, { conflicts: { title: 'Theirs', 'team.max': 6 } }), {}];
  const { sent, onClose } = open(() => answers.shift());
  type('Title', 'Mine');
  type('Largest team', '5');
  await press('Save');

  const choice = within(await screen.findByRole('dialog', { name: /^Title was changed/ }));
  expect(choice.getByRole('region', { name: 'Saved meanwhile' }).textContent).toContain('Theirs');
  expect(choice.getByRole('region', { name: 'Yours' }).textContent).toContain('Mine');
  await press('Use Mine');
  await press('Use the Saved One');

  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(sent()[1]).toEqual({ title: 'Mine', expected: { title: 'Theirs' } });
});

test("the server's refusal stands at its field, by its label, until that is changed", async () => {
  const path = 'questions.0.label';
  open(() => refusal(400, { field: path, error: `${path} can be at most 3 characters long.` }));
  type('Question 1', 'Long');
  await press('Save');
  await screen.findByText('Question 1 can be at most 3 characters long.');
  expect(document.activeElement).toBe(field('Question 1'));
  type('Question 1', 'Who');
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each(['', '7', '2.5'])(
  'a stepper that shows "%s" saves nothing, and says why',
  async (text) => {
    const { sent } = open();
    type('Largest team', text);
    await press('Save');
    expect(screen.getByRole('alert').textContent).toBe(
      'Largest team must be a whole number from 2 to 6',
    );
    expect([field('Largest team').value, sent()]).toEqual([text, []]);
  },
);

test('a file over the limit is refused by name, and none is kept in the draft', async () => {
  const { host, sent } = open();
  await userEvent.upload(
    field('Poster'),
    new File([new Uint8Array(3 << 20)], 'big.png', { type: 'image/png' }),
  );
  await press('Save');
  expect(screen.getByRole('alert').textContent).toBe(
    'Poster can be at most 2 MB, and big.png is 3 MB',
  );
  expect([sent(), readDraft(host.session.get().user?.id, 'quiz')]).toEqual([[], []]);
});

test('a draft comes back for its author alone, and still knows what it began from', async () => {
  const { rerender, form, host, sent } = open();
  type('Title', 'Half writ');
  rerender(null);
  expect(readDraft(987, 'quiz')).toEqual([]);

  rerender(form({ ...SAMPLE_QUIZ, title: 'Changed since' }));
  expect(field('Title').value).toBe('Half writ');
  expect(host.isBlocked()).toBe(true);
  await press('Save');
  await waitFor(() => expect(sent()).toMatchObject([{ expected: { title: 'Quiz night' } }]));
});

test('Escape asks before a draft is discarded', async () => {
  const { onClose, host } = open();
  type('Title', 'Half writ');
  fireEvent(screen.getByRole('dialog'), new Event('cancel', { cancelable: true }));
  await press('Keep Editing');
  expect(onClose).not.toHaveBeenCalled();

  await press('Cancel');
  await press('Discard');
  expect(onClose).toHaveBeenCalledOnce();
  expect(readDraft(host.session.get().user?.id, 'quiz')).toEqual([]);
});

test('agreeing to leave the page discards the draft', () => {
  const { rerender, host } = open();
  type('Title', 'Half writ');
  act(() => host.navigator.push('/elsewhere'));
  rerender(null);
  expect(readDraft(host.session.get().user?.id, 'quiz')).toEqual([]);
});

function Composer({ submit }: { submit(): Promise<object> }): ReactNode {
  const form = useForm({ draft: 'quiz.note', saved: { text: '' }, startsOver: true, submit });
  return (
    <InlineForm form={form}>
      <TextInput form={form} name="text" label="Note" />
      <button type="submit">{form.isDirty ? 'Send' : 'Sent'}</button>
    </InlineForm>
  );
}

test('a form that starts over is empty after each save, and has nothing left to discard', async () => {
  const submit = vi.fn(async () => ({}));
  renderWithHost(<Composer submit={submit} />);
  for (const times of [1, 2]) {
    type('Note', 'Hello');
    await press('Send');
    await screen.findByRole('button', { name: 'Sent' });
    expect([field('Note').value, submit.mock.calls.length]).toEqual(['', times]);
  }
});

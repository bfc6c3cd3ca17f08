import { defineSlot, HostRouter, Slot } from '@guildhall/sdk';
import { createStore, type RemoteManifest, type RemoteParcel } from '@guildhall/sdk/contract';
import { createTestHost } from '@guildhall/sdk/testing';
import { render } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLoader } from '../../platform/remotes/createLoader';
import { createSlots } from '../../platform/remotes/createSlots';
import { ShellContext } from '../../platform/shell/ShellContext';
import { sampleShell } from '../../samples/SampleShell';
import { sampleRemote } from '../../samples/sampleRemotes';
import { SlotFills } from './SlotFills';

const parcels: Record<string, RemoteParcel> = {
  polls: defineSlot((props) => `[polls ${Object.values(props)}]`),
  scores: defineSlot((props) => `[scores ${Object.values(props)}]`),
  crashing: defineSlot(() => {
    throw new Error('A planted crash');
  }),
};

function remote(name: string, fields: Partial<RemoteManifest>) {
  return sampleRemote({ name, basePath: `/${name}`, contract: '1.1', routes: [], ...fields });
}

function openQuiz(fills: 'one' | 'many', names: string[]) {
  const remotes = [
    remote('quiz', { ownSlots: { 'quiz.side': { fills, props: { id: 'The quiz.' } } } }),
    ...names.map((name) => remote(name, { slots: { 'quiz.side': './fill' } })),
  ];
  const reports: string[] = [];
  const loader = createLoader(
    async ({ manifest }) => parcels[manifest.name] ?? Promise.reject(new Error('404')),
    ({ release, stage }) => reports.push(`${release.manifest.name} ${stage}`),
  );
  const slots = createSlots(createStore({ remotes }));
  const host = { ...createTestHost(), slots: slots.forHost };
  const shell = { ...sampleShell(host, remotes), loader, slots };
  const onFailure = vi.fn();
  const page = (id: number) => (
    <ShellContext value={shell}>
      <HostRouter host={host}>
        Quiz <Slot name="quiz.side" props={{ id, undeclared: 'secret' }} onFailure={onFailure} />
        <SlotFills />
      </HostRouter>
    </ShellContext>
  );
  const { container, rerender } = render(page(1));
  const isUsable = () => remotes.every(loader.isUsable);
  const text = () => container.textContent;
  return { text, open: (id: number) => rerender(page(id)), reports, onFailure, isUsable };
}

test("fills get their slot's declared props, and follow them", async () => {
  const { text, open } = openQuiz('many', ['polls', 'scores']);
  await expect.poll(text).toBe('Quiz [polls 1][scores 1]');
  open(2);
  await expect.poll(text).toBe('Quiz [polls 2][scores 2]');
});

test('a slot for one takes the first', async () => {
  await expect.poll(openQuiz('one', ['scores', 'polls']).text).toBe('Quiz [scores 1]');
});

test('a fill that fails costs neither the page, nor other fills, nor its own pages', async () => {
  for (const level of ['error', 'warn'] as const) {
    const spy = vi.spyOn(console, level).mockImplementation(() => {});
    onTestFinished(() => spy.mockRestore());
  }
  const { text, reports, onFailure, isUsable } = openQuiz('many', ['missing', 'crashing', 'polls']);
  await expect.poll(() => reports).toEqual(['missing load', 'crashing crash']);
  await expect.poll(text).toBe('Quiz [polls 1]');
  expect(onFailure).toHaveBeenCalledTimes(2);
  expect(isUsable()).toBe(true);
});

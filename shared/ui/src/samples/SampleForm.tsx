import { withHost } from '@guildhall/sdk/testing';
import type { ReactNode } from 'react';
import type { StoryContext } from 'storybook-react-rsbuild';
import { Button } from '../actions/Button';
import { type Form, InlineForm, useForm } from '../editing';
import { Cluster } from '../layout/Cluster';

const SAMPLE = {
  title: 'Quiz night',
  description: '',
  places: 40,
  teamSize: 4,
  room: 'hall',
  audience: 'members',
  isOpen: true,
  questions: [{ label: 'Team name' }, { label: 'Favourite game' }],
};

export type Sample = typeof SAMPLE & { poster: File | null };

const SAVED: Sample = { ...SAMPLE, poster: null };

/** What the stories of a form's parts share: a host, and no controls for the wiring. */
export const IN_A_FORM = {
  decorators: [withHost()],
  argTypes: { form: { control: { disable: true } }, name: { control: { disable: true } } },
};

/** A form with a field for each kind of input, which saves to nowhere. */
export function useSampleForm(): Form<Sample> {
  return useForm({ draft: null, saved: SAVED, async submit() {} });
}

export function SampleForm({ children }: { children(form: Form<Sample>): ReactNode }): ReactNode {
  const form = useSampleForm();
  return (
    <InlineForm form={form}>
      {children(form)}
      <Cluster>
        <Button type="submit">Save</Button>
      </Cluster>
    </InlineForm>
  );
}

/** Problems show from the first submission on. */
export function save({
  canvas,
  userEvent,
}: Pick<StoryContext, 'canvas' | 'userEvent'>): Promise<void> {
  return userEvent.click(canvas.getByRole('button', { name: 'Save' }));
}

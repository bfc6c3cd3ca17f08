import { failure, offline, pending } from '@guildhall/sdk/testing';
import type { StoryObj } from 'storybook-react-rsbuild';

interface Stories {
  answered(answer: object): StoryObj;
  loading: StoryObj;
  failing: StoryObj;
  offline: StoryObj;
}

/** The stories of a page that differ only in how the server answers these calls. */
export function answering(...calls: string[]): Stories {
  function answered(answer: object): StoryObj {
    const api = Object.fromEntries(calls.map((call) => [call, answer]));
    return { parameters: { host: { api } } };
  }
  return {
    answered,
    loading: answered(pending),
    failing: answered(failure(500, 'Something went wrong.')),
    offline: answered(offline),
  };
}

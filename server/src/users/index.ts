import type { Feature } from '../feature';
import { describeCurrentUser } from './describeCurrentUser';

export const users: Feature = {
  handlers: {
    async getCurrentUser({ context, user }) {
      return { user: await describeCurrentUser(context, user) };
    },
  },
};

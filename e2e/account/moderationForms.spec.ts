import type { TestClub } from '../../server/src/testing/launchClub';
import { type FormRow, tryForm } from '../support/tryForm';

async function someMember(_me: unknown, club: TestClub): Promise<number> {
  const member = await club.signIn('member');
  await member.post('/user/profile', { bio: 'Rude words', nickname: 'Rude', name: 'Rude Name' });
  return member.user.id;
}

tryForm({
  name: 'A report',
  who: 'member',
  arrange: someMember,
  page: (id) => `/user/people/${id}`,
  opener: 'Report Profile',
  field: 'What is wrong?',
  submit: 'Send Report',
  call: /POST .*\/reports/,
  savedAt: '/user/data',
});

const measure = {
  who: 'moderator',
  arrange: someMember,
  page: (id) => `/moderation/people/${id}`,
  field: 'Reason',
} satisfies Partial<FormRow<number>>;

tryForm({
  ...measure,
  name: 'A suspension',
  opener: /^(Suspend|Change Suspension)$/,
  submit: 'Suspend',
  call: /POST .*\/suspension/,
  savedAt: '/moderation/users?suspended=true',
});

tryForm({
  ...measure,
  name: 'A reset',
  opener: 'Reset Fields',
  fill: (form) => form.getByRole('checkbox').first().check(),
  submit: 'Reset',
  call: /POST .*\/reset/,
  savedAt: (id) => `/moderation/users/${id}`,
});

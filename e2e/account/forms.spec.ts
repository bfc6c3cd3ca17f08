import { tryForm } from '../support/tryForm';

tryForm({
  name: 'The profile',
  who: 'member',
  page: '/user/settings/profile',
  field: 'Bio',
  submit: 'Save Changes',
  call: /POST .*\/user\/profile/,
  savedAt: '/user/profile',
  rival: (me, bio) => me.post('/user/profile', { bio, nickname: 'Elsewhere' }),
});

tryForm({
  name: 'The appearance',
  who: 'member',
  page: '/user/settings/appearance',
  field: 'Theme',
  isChoice: true,
  text: (trial) => (trial === 5 ? 'System Default' : trial % 2 ? 'Pichu (Dark)' : 'Buizel (Light)'),
  submit: 'Save Changes',
  call: /POST .*\/user\/preferences/,
  savedAt: '/user/settings',
  savedAs: (label) => (label.startsWith('Pichu') ? 'dark' : 'light'),
  rival: (me) => me.post('/user/preferences', { theme: 'system', accentColor: 'Elsewhere' }),
});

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

import { toUpload } from '../../server/src/platform/releases/builds/files';
import { fakeBuild } from '../../server/src/platform/releases/testing/fakeBuild';
import { tryForm } from '../support/tryForm';

tryForm({
  name: 'A partial release',
  who: 'admin',
  arrange: (me) => me.post('/releases/polls/versions', toUpload(fakeBuild('polls', 'v1'))),
  page: '/admin/releases',
  opener: 'Promote',
  fill: (form) => form.getByLabel('To a part of the members').check(),
  field: 'Percent of logged-in users',
  text: (trial) => String(20 + trial),
  submit: 'Promote',
  call: /POST .*\/releases\/polls\/promote/,
  savedAt: '/admin/audit',
  savedAs: (percent) => `to ${percent}% of`,
});

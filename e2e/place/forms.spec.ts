import { draw } from '../../server/src/features/place/testing';
import type { SignedIn } from '../../server/src/testing/launchClub';
import { test } from '../support/test';
import { tryForm } from '../support/tryForm';

test.use({ clubOptions: { apps: { place: true } } });

tryForm({
  name: 'The board’s settings',
  who: 'admin',
  page: '/place/settings',
  field: 'Width',
  text: (trial) => `${200 + trial}`,
  submit: 'Save Changes',
  call: /PATCH .*\/place\/settings/,
  savedAt: '/place',
  savedAs: (text) => `"width":${text}`,
});

let artist: SignedIn;

tryForm({
  name: 'Archiving the board',
  who: 'admin',
  async arrange(_me, club) {
    artist = await club.signIn('member');
  },
  page: '/place/settings',
  opener: 'Archive the Board',
  field: 'Name',
  // A blank board cannot be archived.
  fill: (_form, trial) => draw(artist, { x: trial, y: 0, color: 3 }),
  submit: 'Archive',
  call: /POST .*\/place\/archives/,
  savedAt: '/place/archives',
});

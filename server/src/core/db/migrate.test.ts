import { expect, test } from 'vitest';
import { readMigrations } from './migrate';

/** Clubs' databases and backups hold these hashes. Add those of each release, and change none. */
const RELEASED = [
  '044dfde37e8a4f589e2d9ec510c59574118c347b73a273d1b9acb6ddb951642a',
  '2d5716259cf3dd2408533f7ce36822f6cf9c44bf9a46e5f9b2f65c153a04cdd6',
  'c286a98e95e1b1e9bf24c6762c7e3642ae1bb29f377bcc03566dc46d60e2824f',
  '081037829f5fba73b4fc7b710eb05ce18500159fb5eb4a278d76923c977ad8d1',
  'c0d026e0994759129cbd267dc32e56a651c0f3ecee3b0558dc92dc3c256f97dc',
  '476088d014364e84b8ed706a1ac0c96622f2675c9a8ae25a22ce398207da77a1',
  '677b22b38cad3615538ca8854e6fd899667fd85fc3e37fdacbdb55ab46241a63',
  '2ff49f73e68dc2183af8cdcd8fe34ccfe8efacc2032e55a4ac29c62b6d247067',
  '4a665867a8003bf9164e9e5c3b5f03f9adf4ddb67cb1fadd4d30c4292502f375',
  '858fdeaaee7f9e7cd67dadb838940e93c4e9b6d66c58e4c77d3e4b5a445a580a',
  'b274450ee595840b8a426752342fac473d2044e85084245293c92f3085e73d53',
  '07b5277f1a768f18fa80b94b187efd7aeabe942befd61777dd7157603b5366e8',
  'a73cedac3e2772e3060aec17654cf2a47568012298830c66de020c303b39bf91',
  '118655f053271717df959fe5a09b75f0c3babd667f1b69d730e4bed0ce4a0b0c',
  '74628e07293ad997f7353b559fc302ce09e6ae5c82b5fd568123120ae84070b0',
  '09e38d67ec8bb0e29fcdb91d0522e759837f661b207290527f958ffd440d7bbf',
  '2e758d93696fae75ac7913768b3590d63b1d2250960fce85a2a10c75db99ff67',
  '6cd6556a4e103996fc08e3fecffd8e6f6ea599266f3dd4d0ffe376a4497271c7',
];

test('no released migration is edited, moved or removed', () => {
  const hashes = readMigrations().map(({ hash }) => hash);
  expect(hashes.slice(0, RELEASED.length)).toEqual(RELEASED);
});

import { expect, test } from 'vitest';
import { avatarIdOf, refusePartnerNickname, withAvatarId } from './partner';

test.each(['', 'Sparky', 'Zoë II', 'ピカ', 'Mr. Bubbles!', 'x'.repeat(20)])(
  '%j is a fine nickname',
  (nickname) => {
    expect(refusePartnerNickname(nickname)).toBeNull();
  },
);

test.each(['x'.repeat(21), '<b>', 'two\nlines', '@everyone'])('%j is refused', (nickname) => {
  expect(refusePartnerNickname(nickname)?.code).toBe('invalid_nickname');
});

test("a partner's avatars lie beside each other", () => {
  const twelfth = withAvatarId('/avatars/25/1.png', 12);
  expect(twelfth).toBe('/avatars/25/12.png');
  expect(avatarIdOf(twelfth)).toBe(12);
});

test('an invisible nickname is refused, and a joiner between two letters is kept', () => {
  expect(refusePartnerNickname('\u3164')?.code).toBe('invalid_nickname');
  expect(refusePartnerNickname('علی\u200cرضا')).toBeNull();
});

import { describe, expect, it } from 'vitest';
import { displayName } from './names';
import { findProfileProblems } from './profile';

describe('a profile', () => {
  it('may leave every field empty', () => {
    expect(findProfileProblems({ nickname: '', name: '  ', email: '', bio: '' })).toEqual({});
  });

  it.each([
    { name: 'Zoë O’Brien-Müller' },
    { name: "D'Arcy" },
    { name: '李明' },
    { name: 'अनुष्का' },
    { name: 'e\u0301'.repeat(50) },
    { name: 'علی\u200cرضا' },
    { name: 'ශ්\u200dරී' },
    { name: '葛\u{e0100}城' },
    { nickname: 'علی\u200cرضا' },
    { nickname: 'R2-D2_' },
    { nickname: 'ピカチュウ' },
    { email: 'first.last+club@mail.example.org' },
    { bio: '🎮'.repeat(150) },
  ])('accepts %o', (profile) => {
    expect(findProfileProblems(profile)).toEqual({});
  });

  it.each([
    '\u3164\u3164\u3164',
    '\u115f\u1160\uffa0',
    '\ufe0f\ufe0f\ufe0f',
    '\u034f\u17b4\u180b',
    '\u0301\u0301\u0301',
    'board\u3164',
    '\u200cabc',
    'abc\u200d',
    'a\u200c\u200cb',
    'ab\u202ec',
  ])('refuses what cannot be seen (%#)', (text) => {
    expect(Object.keys(findProfileProblems({ nickname: text, name: text }))).toEqual([
      'nickname',
      'name',
    ]);
  });

  it('is listed by its username if it was saved with an invisible nickname', () => {
    const person = {
      username: 'member',
      nickname: '\u3164\u3164\u3164',
      name: null,
      showName: false,
    };
    expect(displayName(person, null)).toBe('member');
  });

  it.each([
    ['name', 'R2D2', 'Name can only contain letters, spaces, hyphens and apostrophes'],
    ['name', ' A ', 'Name must be at least 2 characters long'],
    ['name', '𠮷', 'Name must be at least 2 characters long'],
    ['name', 'a'.repeat(51), 'Name must be at most 50 characters long'],
    ['nickname', 'ab', 'Nickname must be at least 3 characters long'],
    ['nickname', 'a'.repeat(31), 'Nickname must be at most 30 characters long'],
    ['nickname', 'a b', 'Nickname can only contain letters, numbers, underscores and hyphens'],
    ['email', 'member@club', 'Please enter a valid email address'],
    ['email', 'member@club..org', 'Please enter a valid email address'],
    ['bio', 'a'.repeat(151), 'Bio must be at most 150 characters long'],
  ])('refuses the %s %j', (field, text, message) => {
    expect(findProfileProblems({ [field]: text })).toEqual({ [field]: message });
  });
});

import { cleanText, isSpeltWith, textLength } from './text';

const NICKNAME_LENGTH = { min: 3, max: 30 };
const NAME_LENGTH = { min: 2, max: 50 };
export const BIO_MAX_LENGTH = 150;
const EMAIL_MAX_LENGTH = 254;

const EMAIL_PATTERN = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/;

/** The profile's text fields. Each is optional, which the empty string stands for. */
export interface ProfileText {
  nickname: string;
  name: string;
  email: string;
  bio: string;
}

export type ProfileProblems = Partial<Record<keyof ProfileText, string>>;

function nicknameProblem(nickname: string): string | null {
  const { min, max } = NICKNAME_LENGTH;
  if (textLength(nickname) < min) return `Nickname must be at least ${min} characters long`;
  if (textLength(nickname) > max) return `Nickname must be at most ${max} characters long`;
  if (isSpeltWith(nickname, /[\p{Nd}_-]/u)) return null;
  return 'Nickname can only contain letters, numbers, underscores and hyphens';
}

function nameProblem(name: string): string | null {
  const { min, max } = NAME_LENGTH;
  if (textLength(name) < min) return `Name must be at least ${min} characters long`;
  if (textLength(name) > max) return `Name must be at most ${max} characters long`;
  if (isSpeltWith(name, /[ '’-]/)) return null;
  return 'Name can only contain letters, spaces, hyphens and apostrophes';
}

function emailProblem(email: string): string | null {
  const looksValid = textLength(email) <= EMAIL_MAX_LENGTH && EMAIL_PATTERN.test(email);
  return looksValid ? null : 'Please enter a valid email address';
}

function bioProblem(bio: string): string | null {
  if (textLength(bio) <= BIO_MAX_LENGTH) return null;
  return `Bio must be at most ${BIO_MAX_LENGTH} characters long`;
}

const checks = [
  ['nickname', nicknameProblem],
  ['name', nameProblem],
  ['email', emailProblem],
  ['bio', bioProblem],
] as const;

/** One message for each field that is wrong, in the order of the form. */
export function findProfileProblems(profile: Partial<ProfileText>): ProfileProblems {
  const problems: ProfileProblems = {};
  for (const [field, check] of checks) {
    const text = cleanText(profile[field] ?? '');
    const problem = text === '' ? null : check(text);
    if (problem) problems[field] = problem;
  }
  return problems;
}

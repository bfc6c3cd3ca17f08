export const START_LEVEL = 5;
export const MAX_LEVEL = 100;
const START_TRAINING_POINTS = 3;
export const MAX_IMPROVEMENT = 3;
export const GUESS_XP = 10;
export const SOLVE_XP = 100;
/** For finishing a daily round. All three together stay below what an event pays. */
export const DAILY_XP = { solved: 30, failed: 10 };

/** The total XP at which a level is reached. */
export function xpForLevel(level: number): number {
  return level ** 3;
}

export function levelAt(experience: number): number {
  // Rounding and checking is exact, where flooring a cube root may fall just short.
  const nearest = Math.round(Math.cbrt(experience));
  const level = xpForLevel(nearest) > experience ? nearest - 1 : nearest;
  return Math.min(level, MAX_LEVEL);
}

/** The XP bar: what is earned within the level, out of what the level takes. */
export function levelProgress(experience: number): { earned: number; needed: number } {
  const level = levelAt(experience);
  if (level === MAX_LEVEL) return { earned: 0, needed: 0 };
  return {
    earned: experience - xpForLevel(level),
    needed: xpForLevel(level + 1) - xpForLevel(level),
  };
}

/** All the training points a partner has been given by this level, spent or not. */
export function trainingPointsAt(level: number): number {
  return START_TRAINING_POINTS + level - START_LEVEL;
}

/** Whether a partner has earned anything this season. Until then its rank wins no medal. */
export function hasScored(experience: number): boolean {
  return experience > xpForLevel(START_LEVEL);
}

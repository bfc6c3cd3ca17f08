export function formatXp(experience: number): string {
  return `${experience.toLocaleString('en-GB')}\u00a0XP`;
}

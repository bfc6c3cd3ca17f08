function describeValue(value: unknown): string {
  if (value === null || value === '') return 'none';
  if (Array.isArray(value)) return value.map(describeValue).join(', ') || 'none';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** `{ newTotal: 225 }` reads as "new total: 225". */
export function describeDetails(details: Record<string, unknown>): string[] {
  return Object.entries(details).map(([key, value]) => {
    const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return `${words}: ${describeValue(value)}`;
  });
}

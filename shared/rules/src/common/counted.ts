export function formatNumber(number: number): string {
  return number.toLocaleString('en-GB');
}

/** "1 device", "2,400 devices". */
export function counted(number: number, one: string, many = `${one}s`): string {
  return `${formatNumber(number)} ${number === 1 ? one : many}`;
}

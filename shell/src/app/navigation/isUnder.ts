export function isUnder(pathname: string, basePath: string): boolean {
  return `${pathname}/`.startsWith(`${basePath}/`);
}

export function sendWithCredentials(request: Request): Promise<Response> {
  return fetch(request, { credentials: 'include' });
}

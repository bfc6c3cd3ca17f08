import type { FastifyHelmetOptions } from '@fastify/helmet';

/** `codeOrigins` are further places that code may come from: a development server's. */
function directives(codeOrigins: string[] = []): Record<string, string[]> {
  const own = ["'self'", ...codeOrigins];
  return {
    'default-src': own,
    'img-src': [...own, 'data:', 'blob:', 'https://cdn.discordapp.com'],
    'media-src': [...own, 'data:', 'blob:'],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
}

/** For pages that another program serves. */
export function contentSecurityPolicy(codeOrigins?: string[]): string {
  return Object.entries(directives(codeOrigins))
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

export function helmetOptions(publicUrl: string): FastifyHelmetOptions {
  return {
    contentSecurityPolicy: { useDefaults: false, directives: directives() },
    // Link previews, and a shell that is hosted elsewhere, load our pictures and scripts.
    crossOriginResourcePolicy: false,
    referrerPolicy: { policy: 'same-origin' },
    // The club's neighbours under the same domain may not have HTTPS.
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  };
}

import type { FastifyHelmetOptions } from '@fastify/helmet';

function directives(): Record<string, string[]> {
  const own = ["'self'"];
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

import type { FastifyHelmetOptions } from '@fastify/helmet';

const SELF = "'self'";

const DIRECTIVES = {
  'default-src': [SELF],
  'img-src': [SELF, 'data:', 'blob:', 'https://cdn.discordapp.com'],
  'media-src': [SELF, 'data:', 'blob:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': [SELF],
  'frame-ancestors': ["'none'"],
};

export function helmetOptions(publicUrl: string): FastifyHelmetOptions {
  return {
    contentSecurityPolicy: { useDefaults: false, directives: DIRECTIVES },
    // Link previews, and a shell that is hosted elsewhere, load our pictures and scripts.
    crossOriginResourcePolicy: false,
    referrerPolicy: { policy: 'same-origin' },
    // The club's neighbours under the same domain may not have HTTPS.
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  };
}

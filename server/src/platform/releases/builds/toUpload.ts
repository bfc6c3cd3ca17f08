import type { Body } from '../../plugin/handlers';
import type { Files } from './readFolder';

export function toUpload(files: Files): Body<'publishRelease'> {
  return {
    files: [...files].map(([path, content]) => ({ path, content: content.toString('base64') })),
  };
}

import { saveFile } from '@guildhall/sdk';
import { IconButton } from '@guildhall/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { drawPicture } from './draw';
import type { Picture } from './picture';

/** Picture viewers blur what they enlarge, so the file is enlarged already. */
const LEAST_SIDE = 1024;

function savePng(picture: Picture): void {
  const source = document.createElement('canvas');
  drawPicture(source, picture);
  const scale = Math.ceil(LEAST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = picture.width * scale;
  canvas.height = picture.height * scale;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && saveFile('art-place.png', png));
}

export function DownloadButton({ picture }: { picture: Picture | undefined }): ReactNode {
  return (
    <IconButton
      label="Download as PNG"
      variant="secondary"
      icon={<Download />}
      disabled={!picture}
      onClick={() => picture && savePng(picture)}
    />
  );
}

import { notFound } from '../../core/http/failure';
import type { Feature } from '../plugin/feature';
import { deleteUnusedPictures, findPicture } from './pictures';

export const pictures: Feature = {
  routes(app, context) {
    app.get<{ Params: { id: string } }>(
      '/media/pictures/:id(^[0-9a-f]{32}).webp',
      async ({ params }, reply) => {
        const picture = await findPicture(context, params.id);
        if (!picture) throw notFound('unknown_file', 'There is no such picture.');
        reply.header('cache-control', 'public, max-age=31536000, immutable');
        return reply.type('image/webp').send(picture.content);
      },
    );
  },
  dueWork: { deleteUnusedPictures },
};

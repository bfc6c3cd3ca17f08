import { useLiveData } from '@guildhall/sdk';
import type { Retryable } from '@guildhall/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api, bodyOf } from '../api/api';
import type { Picture } from '../picture/picture';
import { followPicture, type PictureSource } from './followPicture';

export const PLACE_KEY = api.queryOptions('get', '/place').queryKey;

const source: PictureSource = {
  async whole() {
    const call = api.client.GET('/place/board', { parseAs: 'arrayBuffer' });
    const colors = new Uint8Array(await bodyOf(call));
    const { headers } = (await call).response;
    const width = Number(headers.get('place-width'));
    return {
      picture: { width, height: colors.length / width, colors },
      version: Number(headers.get('place-version')),
    };
  },
  async changesAfter(after) {
    const call = api.client.GET('/place/changes', { params: { query: { after } } });
    return (await bodyOf(call)).changes;
  },
};

interface LivePicture extends Retryable {
  picture: Picture | undefined;
  refetch(): Promise<void>;
}

/** Also renews the board's state, whose changes come under the same topic. */
export function useLivePicture(): LivePicture {
  const queries = useQueryClient();
  const [follower] = useState(() => followPicture(source));
  const { snapshot, error, isFetching } = useSyncExternalStore(follower.subscribe, follower.get);

  useEffect(() => void follower.catchUp(), [follower]);
  useLiveData('place', {
    onData: follower.receive,
    catchUp: () =>
      Promise.all([follower.catchUp(), queries.invalidateQueries({ queryKey: PLACE_KEY })]),
  });
  return { picture: snapshot?.picture, error, isFetching, refetch: follower.catchUp };
}

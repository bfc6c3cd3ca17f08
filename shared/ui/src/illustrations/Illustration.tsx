import type { ReactNode } from 'react';
import artPlace from './art-place.svg';
import calendar from './calendar.svg';
import empty from './empty.svg';
import styles from './Illustration.module.css';
import locked from './locked.svg';
import notFound from './not-found.svg';
import pokebot from './pokebot.svg';
import search from './search.svg';
import sleepingGiant from './sleeping-giant.svg';
import trophy from './trophy.svg';
import zephyr from './zephyr.svg';

const sources = {
  'art-place': artPlace,
  zephyr,
  pokebot,
  'sleeping-giant': sleepingGiant,
  'not-found': notFound,
  empty,
  calendar,
  search,
  locked,
  trophy,
};

export type IllustrationName = keyof typeof sources;

interface IllustrationProps {
  name: IllustrationName;
  /** In pixels. Every illustration is 4:3, and shrinks to fit its container. */
  width?: number;
}

/** Decorative. One that fails to load keeps its box and shows nothing. */
export function Illustration({ name, width = 240 }: IllustrationProps): ReactNode {
  return (
    <span
      className={styles.illustration}
      style={{ width, backgroundImage: `url("${sources[name]}")` }}
    />
  );
}

import { useState } from 'react';

/** Whether the condition has held at any time since mounting, which makes its end news. */
export function useHasBeen(condition: boolean): boolean {
  const [hasBeen, setHasBeen] = useState(condition);
  if (condition && !hasBeen) setHasBeen(true);
  return hasBeen;
}

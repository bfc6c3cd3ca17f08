import type { ReactNode } from 'react';
import { AttributeTiles } from './AttributeTiles';
import type { Attribute } from './attributes';

const EXAMPLE: Attribute[] = [
  { label: 'Gen', value: '1', verdict: 'correct' },
  { label: 'Type 1', value: 'electric', type: 'electric', verdict: 'absent' },
  { label: 'Weight', value: '6 kg', verdict: 'bigger' },
];

export function HintsExplained(): ReactNode {
  return (
    <>
      <p>Each guess is compared with the answer in six ways. Three of them might be:</p>
      <AttributeTiles attributes={EXAMPLE} />
      <p>
        This answer is from generation 1, its first type is not Electric, and it weighs more than 6
        kg. Arrows always point towards the answer.
      </p>
    </>
  );
}

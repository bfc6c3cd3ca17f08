import type { RemoteManifest, SlotDeclaration } from './manifest';

/** What the shell's own slots pass to a fill. A remote may augment this with other slots' props. */
export interface Slots {
  /** Mounted while the picker should be open. It brings its own dialog. */
  'profile.avatarPicker': { onClose(): void };
  /** Above the home page's cards, for someone who is signed in. */
  'home.mine': Record<never, never>;
}

export type SlotName = keyof Slots | (string & {});

export type SlotProps<Name extends SlotName> = Name extends keyof Slots ? Slots[Name] : object;

const SHELL_SLOTS: Record<string, SlotDeclaration> = {
  'profile.avatarPicker': { fills: 'one', props: { onClose: 'Closes the picker.' } },
  'home.mine': { fills: 'many' },
};

/** By name, the slots that the shell and these remotes have in their pages. */
export function declaredSlots(manifests: readonly RemoteManifest[]): Map<string, SlotDeclaration> {
  const owners = [...manifests.map(({ ownSlots = {} }) => ownSlots), SHELL_SLOTS];
  return new Map(owners.flatMap((slots) => Object.entries(slots)));
}

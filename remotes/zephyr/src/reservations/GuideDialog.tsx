import { holdsTokens, type Roles } from '@guildhall/rules/common/access';
import { Button, Dialog } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { useRules } from '../training/rules';
import { Guide } from './Guide';

export function GuideDialog({ roles, onClose }: { roles: Roles; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title={holdsTokens(roles) ? "Captain's Guide" : "Member's Guide"}
      footer={<Button onClick={onClose}>Got It</Button>}
      onClose={onClose}
    >
      <Guide rules={useRules()} roles={roles} />
    </Dialog>
  );
}

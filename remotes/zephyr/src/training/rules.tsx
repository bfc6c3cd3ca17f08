import { type ClubRules, DEFAULT_RULES } from '@guildhall/rules/zephyr/clubRules';
import { useCapability } from '@guildhall/sdk';
import { Loaded } from '@guildhall/ui';
import { createContext, type ReactNode, use } from 'react';
import { api } from '../api/api';

/** The defaults hold on a server that does not let a club set its own. */
const RulesContext = createContext<ClubRules>(DEFAULT_RULES);

export function useRules(): ClubRules {
  return use(RulesContext);
}

/** For what may show outside `WithRules`. False until the rules are known. */
export function useUsesTokens(): boolean {
  const hasOwn = useCapability('club-rules');
  const { data } = api.useQuery('get', '/zephyr/rules', {}, { enabled: hasOwn });
  return !hasOwn || Boolean(data?.tokens.enabled);
}

/** Holds its children back until the club's rules are known, so that they never show another's. */
export function WithRules({ children }: { children: ReactNode }): ReactNode {
  const hasOwn = useCapability('club-rules');
  const query = api.useQuery('get', '/zephyr/rules', {}, { enabled: hasOwn });
  if (!hasOwn) return children;
  return (
    <Loaded query={query} title="Failed to fetch the club's rules" height="100vh">
      {(rules) => <RulesContext value={rules}>{children}</RulesContext>}
    </Loaded>
  );
}

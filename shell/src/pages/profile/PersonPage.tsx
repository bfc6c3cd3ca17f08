import { ApiError, usePageTitle, useUser } from '@guildhall/sdk';
import { ButtonLink, Cluster, EmptyState, Loaded, NoticePage, Page } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { Link } from '../../platform/routing/Link';
import { useIdIn } from '../../platform/routing/useIdIn';
import { camelCased } from '../../platform/session/toUser';
import { type Member, MemberCard } from './MemberCard';
import { PersonActions } from './PersonActions';

function toMember(person: components['schemas']['UserDetail']): Member {
  const { id, username, name, nickname, bio, avatar } = person;
  return {
    ...camelCased(person),
    id,
    username,
    name,
    nickname,
    bio,
    avatar,
    profilePicture: person.profile_picture ?? null,
    joinedAt: person.discord_joined_at,
    isBoard: person.is_board,
    isMod: person.is_mod,
    isCaptain: person.is_captain,
    isMember: person.is_member,
    // Others are not told of these.
    inGuild: false,
    isAdmin: false,
  };
}

function Nobody(): ReactNode {
  const home = (
    <ButtonLink as={Link} to="/" size="lg">
      Go Home
    </ButtonLink>
  );
  return (
    <NoticePage>
      <EmptyState level={1} title="Nobody here" illustration="not-found" action={home}>
        No account has this address. It may have been deleted.
      </EmptyState>
    </NoticePage>
  );
}

/** Someone's profile, as far as they show it to the reader. */
export function PersonPage(): ReactNode {
  const id = useIdIn('/user/people/:id');
  const isId = Number.isSafeInteger(id);
  const isOwn = useUser()?.id === id;
  const person = api.useQuery('get', '/user/{id}', { params: { path: { id } } }, { enabled: isId });
  usePageTitle(person.data?.user.username);

  const isUnknown = person.error instanceof ApiError && [400, 404].includes(person.error.status);
  if (!isId || isUnknown) return <Nobody />;
  return (
    <Page width="narrow">
      <Loaded query={person} level={1} title="Failed to load this profile." height="26rem">
        {({ user }) => <MemberCard user={toMember(user)} />}
      </Loaded>
      {!isOwn && person.data && <PersonActions person={person.data.user} />}
      {isOwn && (
        <Cluster justify="center">
          <ButtonLink as={Link} to="/user/settings/profile" variant="secondary">
            Edit Profile
          </ButtonLink>
        </Cluster>
      )}
    </Page>
  );
}

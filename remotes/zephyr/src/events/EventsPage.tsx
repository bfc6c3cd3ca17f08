import { moderates } from '@guildhall/rules/common/access';
import { counted } from '@guildhall/rules/common/counted';
import { AGENDA_PAGE_SIZE } from '@guildhall/rules/zephyr/events';
import { useCapability, useUser } from '@guildhall/sdk';
import {
  Alert,
  Button,
  ButtonLink,
  EmptyState,
  Illustration,
  LoadFailure,
  LoadingScreen,
  Page,
  PageHeader,
  Pagination,
} from '@guildhall/ui';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import type { Agenda } from '../api/types';
import { SubscribeButton } from '../feeds/SubscribeButton';
import { EventViews } from '../finding/EventViews';
import { useLoadingScreen } from '../loading/useLoadingScreen';
import { EventTimeline } from './EventTimeline';
import { ModerationDialogs } from './moderation/ModerationDialogs';
import { CreateEventButton } from './moderation/tasks';
import { useMoment } from './timing';
import { pageIn, useAgenda, useEvent } from './useEvents';

export function EventsPage(): ReactNode {
  const isModerator = moderates(useUser());
  const canImport = useCapability('event-import');
  const moment = useMoment();
  const [params, setParams] = useSearchParams();
  const query = useAgenda(pageIn(params), moment);
  const turnTo = (page: number) => setParams({ page: `${page}` });
  const { agenda } = query;
  const isPending = !agenda && !query.error;
  const showsLoadingScreen = useLoadingScreen(isPending);

  // `#id` may name an event of another page, which is then shown on top of this one.
  const targetId = Number(useLocation().hash.slice(1));
  const isElsewhere = targetId > 0 && agenda?.events.every(({ id }) => id !== targetId) === true;
  const { event: target } = useEvent(targetId, isElsewhere);
  const linked = isElsewhere && target && !target.confirmed ? [target] : [];

  function list(): ReactNode {
    if (showsLoadingScreen) return <LoadingScreen label="Loading events..." />;
    if (isPending) return null;
    if (!agenda) return <LoadFailure query={query} />;
    if (agenda.events.length > 0) {
      return (
        <>
          {isModerator && <AwaitingConfirmation agenda={agenda} onShow={turnTo} />}
          <EventTimeline events={agenda.events} linked={linked} moment={moment} />
          <Pagination page={agenda.page} pages={agenda.pages} onChange={turnTo} />
        </>
      );
    }
    return (
      <EmptyState illustration="calendar" title="No Events Available">
        Nothing is planned right now. New events show up here the moment they are announced.
      </EmptyState>
    );
  }

  return (
    <Page width="medium">
      <PageHeader
        hero
        title="Zephyr Events"
        subtitle="Tournaments, game nights and everything in between."
        art={<Illustration name="calendar" />}
        actions={
          <>
            {isModerator && <CreateEventButton />}
            {isModerator && canImport && (
              <ButtonLink
                as={Link}
                to="/zephyr/events/import"
                variant="secondary"
                icon={<Upload />}
              >
                Import
              </ButtonLink>
            )}
            <SubscribeButton />
          </>
        }
      />
      <EventViews />
      {list()}
      <ModerationDialogs events={[...linked, ...(agenda?.events ?? [])]} />
    </Page>
  );
}

/** Events that have ended are listed last, where a moderator would not come across them. */
function AwaitingConfirmation({
  agenda,
  onShow,
}: {
  agenda: Agenda;
  onShow: (page: number) => void;
}): ReactNode {
  const page = Math.floor(agenda.coming / AGENDA_PAGE_SIZE) + 1;
  if (agenda.ended === 0 || agenda.page >= page) return null;
  const show = (
    <Button size="sm" onClick={() => onShow(page)}>
      Go to Page {page}
    </Button>
  );
  return (
    <Alert tone="warning" action={show}>
      {counted(agenda.ended, 'event')} to confirm.
    </Alert>
  );
}

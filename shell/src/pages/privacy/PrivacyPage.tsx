import { INBOX_DAYS } from '@guildhall/rules/common/notifications';
import { useCapability, useClub } from '@guildhall/sdk';
import { Card, Page, PageHeader, Section } from '@guildhall/ui';
import { Cookie, Database, Eye, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Points } from './Points';

const PARTS = [
  {
    title: 'What is stored',
    icon: <Database />,
    points: [
      "From Discord: your id, username and avatar, your roles in the club's server and when you joined it. Never your password or messages.",
      'What you add yourself: nickname, name, email, bio and theme.',
      'What you do here: events, reservations and their cancellations, tokens, your Pokebot and your guesses.',
      `Your push devices and topics, and your notifications for ${INBOX_DAYS} days.`,
      'A log of what moderators, the board and admins do.',
    ],
  },
  {
    title: 'Who sees it',
    icon: <Eye />,
    points: [
      'Signed-in users see your username, nickname, avatar, bio and Pokebot, and what you join, reserve and guess.',
      'They see your name only if Show Name is on, and your roles unless Show Badges is off. The board and moderators always see your name.',
      'The app shows your email to nobody but you. Whoever runs the server can read its database.',
    ],
  },
  {
    title: 'What leaves the club',
    icon: <Send />,
    points: [
      'You log in at Discord, and Discord avatars load from there.',
      "Pushes travel through your browser's push service, encrypted so that it cannot read them.",
      'The club may announce new events and solved games in its Discord server.',
      'There are no adverts and no trackers.',
    ],
  },
  {
    title: 'In your browser',
    icon: <Cookie />,
    points: [
      'Cookies keep you logged in and stop other sites from acting as you.',
      "The browser's storage holds your theme, a copy of your profile and the prompts you dismissed.",
    ],
  },
  {
    title: 'After you delete your account',
    icon: <Trash2 />,
    points: [
      'Your guesses, past reservations and entries in the log stay, without your name.',
      "A keyed hash of your Discord id stays with your guesses and your starting tokens. It lets the club recognise you if you sign in again, so that deleting renews neither a day's guess nor those tokens.",
      "The club's backups hold the rest until they are replaced.",
    ],
  },
];

export function PrivacyPage(): ReactNode {
  const { name } = useClub();
  const offersData = useCapability('your-data');
  return (
    <Page width="narrow">
      <PageHeader title="Privacy" subtitle={`What ${name} knows about you, in plain words.`}>
        {offersData && (
          <p>
            You can <Link to="/user/settings/data">download or delete your data</Link> at any time.
          </p>
        )}
      </PageHeader>
      {PARTS.map(({ title, icon, points }) => (
        <Card key={title}>
          <Section title={title} icon={icon}>
            <Points points={points} />
          </Section>
        </Card>
      ))}
    </Page>
  );
}

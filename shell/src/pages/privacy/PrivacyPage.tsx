import { INBOX_DAYS } from '@guildhall/rules/common/notifications';
import { useCapability, useClub } from '@guildhall/sdk';
import type { About } from '@guildhall/sdk/contract';
import { Card, Page, PageHeader, Section } from '@guildhall/ui';
import { Cookie, Database, Eye, Send, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '../../platform/routing/Link';
import { useAbout } from '../../platform/shell/ShellContext';
import { Points } from './Points';

type AppPoints = (part: keyof NonNullable<About['privacy']>) => string[];

const partsWith = (apps: AppPoints) => [
  {
    title: 'What is stored',
    icon: <Database />,
    points: [
      "From Discord: your id, username and avatar, your roles in the club's server and when you joined it. Never your password or messages.",
      "Using the club's Discord bot, if it has one, makes the same account that logging in does.",
      'What you add yourself: nickname, name, email, bio and theme.',
      ...apps('stored'),
      `Your push devices and topics, and your notifications for ${INBOX_DAYS} days.`,
      'Where you are logged in: the kind of browser and device, and when. Not your IP address.',
      'For 30 days, which version of each app you ran and whether it failed for you. Reports of errors and speed are added up, and name nobody.',
      'Reports that you make or that are about you, until 90 days after they are closed. Only moderators, the board and admins read them.',
      'A log of what moderators, the board and admins do.',
    ],
  },
  {
    title: 'Who sees it',
    icon: <Eye />,
    points: [
      'Logged-in users see your username, nickname, avatar and bio.',
      'They see your name only if Show Name is on, and your roles unless Show Badges is off. The board and moderators always see your name.',
      ...apps('seen'),
      'The app shows your email to nobody but you. Whoever runs the server can read its database.',
    ],
  },
  {
    title: 'What leaves the club',
    icon: <Send />,
    points: [
      'You log in at Discord, and Discord avatars load from there.',
      "Pushes travel through your browser's push service, encrypted so that it cannot read them.",
      "Discord carries the bot's replies to you and, if you turn on direct messages, your notifications.",
      ...apps('sent'),
      'An app that has a service of its own is told your id, name and roles when you use it.',
      'There are no adverts and no trackers.',
    ],
  },
  {
    title: 'In your browser',
    icon: <Cookie />,
    points: [
      'Cookies keep you logged in and stop other sites from acting as you.',
      "The browser's storage holds your theme, a copy of your profile and the prompts you dismissed. It keeps what you typed in an unsaved form until you log out.",
    ],
  },
  {
    title: 'After you delete your account',
    icon: <Trash2 />,
    points: [
      'Your entries in the log stay, without your name or the reasons written about you.',
      'A suspension stays until it ends, with its reason, under a scrambled form of your Discord id.',
      ...apps('kept'),
      "The club's backups hold the rest until they are replaced.",
    ],
  },
];

export function PrivacyPage(): ReactNode {
  const { name } = useClub();
  const statements = useAbout((about) => about.privacy);
  const parts = partsWith((part) => statements.flatMap((app) => app[part] ?? []));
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
      {parts.map(({ title, icon, points }) => (
        <Card key={title}>
          <Section title={title} icon={icon}>
            <Points points={points} />
          </Section>
        </Card>
      ))}
    </Page>
  );
}

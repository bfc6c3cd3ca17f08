import { formatNumber } from '@guildhall/rules/common/counted';
import { levelAt } from '@guildhall/rules/pokebot/levels';
import { buttonRow, linkButton, type Row } from '../../core/discord/messages';
import { plainText } from '../../platform/discord/markdown';
import type { BotCall, BotReply, BotShare } from '../../platform/plugin/bot';
import type { Context } from '../../platform/plugin/context';
import { speciesByDex } from './data/dex';
import { rankOf, readPlaces } from './leaderboard/ranking';
import { describePartner } from './partner/describePartner';
import { findPartner } from './partner/findPartner';
import { currentSeason, seasonDetails } from './seasons/currentSeason';

const TOP = 10;

function linkTo({ settings }: Context, label: string, path: string): Row[] {
  return [buttonRow(linkButton(label, settings.publicUrl + path))];
}

async function showPartner(tx: Context, { user }: BotCall): Promise<BotReply> {
  const partner = await findPartner(tx, user.id);
  if (!partner) {
    const components = linkTo(tx, 'Choose a partner', '/pokebot/choose');
    return { content: 'You have no partner yet.', components };
  }
  const { pokemon_name: species, pokemon_avatar: avatar, ...shown } = describePartner(partner);
  const figures = {
    Level: shown.level,
    XP: partner.experience,
    Wins: shown.wins,
    'Training points': shown.training_points,
  };
  const embed = {
    title: plainText(shown.nick_name || species, 256),
    description: `${shown.is_shiny ? 'Shiny ' : ''}${species}, ${shown.nature} nature`,
    thumbnail: { url: new URL(avatar, tx.settings.publicUrl).href },
    fields: Object.entries(figures).map(([name, figure]) => ({
      name,
      value: formatNumber(figure),
      inline: true,
    })),
  };
  return { embeds: [embed], components: linkTo(tx, 'Play', '/pokebot') };
}

/** The top ten, and the caller wherever they are. */
async function showLeaderboard(tx: Context, { user }: BotCall): Promise<BotReply> {
  const rows = await readPlaces(tx, 1, TOP);
  const ownRank = await rankOf(tx, user.id);
  if (ownRank && ownRank > TOP) rows.push(...(await readPlaces(tx, ownRank, 1)));
  const lines = rows.map((row) => {
    const who = `**${plainText(row.username, 100)}**${row.userId === user.id ? ' (you)' : ''}`;
    const partner = `${speciesByDex(row.dex).name}, level ${levelAt(row.experience)}`;
    // Unescaped, Discord would read a list and renumber it.
    return `${row.rank}\\. ${who}: ${partner}, ${formatNumber(row.experience)} XP`;
  });
  const season = await seasonDetails(tx, await currentSeason(tx));
  const embed = {
    title: `Leaderboard: ${plainText(season.name, 200)}`,
    description: lines.join('\n') || 'Nobody has a partner yet.',
  };
  return { embeds: [embed], components: linkTo(tx, 'Full leaderboard', '/pokebot/leaderboard') };
}

const READING = { access: 'user', whileSuspended: true } as const;

export const pokebotBot: BotShare = {
  commands: [
    { ...READING, name: 'partner', description: 'See your Pokémon partner', run: showPartner },
    {
      ...READING,
      name: 'leaderboard',
      description: "See the season's top ten",
      run: showLeaderboard,
    },
  ],
};

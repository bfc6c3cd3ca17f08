// Plays a season with imagined members, on the product's own offers, stats, XP and raid rules.
import { addDays, type Day } from '@guildhall/rules/common/calendar';
import {
  DAILY_XP,
  GUESS_XP,
  levelAt,
  MAX_IMPROVEMENT,
  SOLVE_XP,
  trainingPointsAt,
} from '@guildhall/rules/pokebot/levels';
import { STAT_KEYS } from '@guildhall/rules/pokebot/partner';
import { ATTACK_XP, RAID_REWARD_XP } from '@guildhall/rules/pokebot/raid';
import { GAMES } from '@guildhall/rules/pokebot/rounds';
import { EVENT_XP } from '@guildhall/rules/zephyr/events';
import { pick, type Random } from '../../server/src/core/random';
import { allSpecies } from '../../server/src/features/pokebot/data/dex';
import {
  evolutionsOf,
  type Fighter,
  STARTING_PROGRESS,
  statsOf,
} from '../../server/src/features/pokebot/partner/progress';
import type { Individual } from '../../server/src/features/pokebot/partner/tables';
import { attackOn, sizeBoss } from '../../server/src/features/pokebot/raid/strength';
import { drawOffers } from '../../server/src/features/pokebot/seasons/drawOffers';

const WEEKS = 13;
const FIRST_MONDAY = '2027-01-04';

/** Of every ten members. `comes` is the chance of playing on any day. */
const HABITS = [
  ...Array.from({ length: 3 }, () => ({ isRegular: true, comes: 0.85, playsEach: 0.9 })),
  ...Array.from({ length: 4 }, () => ({ isRegular: false, comes: 0.35, playsEach: 0.6 })),
  ...Array.from({ length: 3 }, () => ({ isRegular: false, comes: 0.05, playsEach: 0.5 })),
];
const CHANCES = { attacks: 0.9, solvesDaily: 0.85, solvesShared: 0.17, attendsEvent: 0.8 };
/** Rounds end and pause, so a shared game takes about this many guesses a day. */
const SHARED_GUESSES_A_DAY = 25;
/** Tuesday and Friday. */
const EVENT_DAYS = [1, 4];

export interface Member {
  habit: (typeof HABITS)[number];
  /** Half of the members do. */
  goesToEvents: boolean;
  /** Half take the offer that evolves first, and the rest any of the three. */
  wantsToEvolve: boolean;
  partner: Fighter & Individual;
  pointsSpent: number;
  playedOn: Day[];
  attackedOn: Day[];
  eventXp: number;
  /** Counted from 1. */
  evolvedOnDay?: number;
}

export interface Season {
  members: Member[];
  /** For each raid, the weekday on which it was won, Monday being 1. Null if it was lost. */
  wonOn: (number | null)[];
}

function happens(random: Random, chance: number): boolean {
  return random.below(1000) < chance * 1000;
}

function shuffled<Item>(random: Random, items: Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: random.below(2 ** 30) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function newMember(random: Random, index: number): Member {
  const habit = HABITS[index % HABITS.length] ?? pick(random, HABITS);
  const wantsToEvolve = happens(random, 0.5);
  const firstLevel = (offer: Individual): number => evolutionsOf(offer)[0]?.level ?? 100;
  const offers = shuffled(random, drawOffers(random));
  if (wantsToEvolve) offers.sort((a, b) => firstLevel(a) - firstLevel(b));
  const offer = pick(random, offers.slice(0, 1));
  return {
    habit,
    wantsToEvolve,
    goesToEvents: happens(random, 0.5),
    partner: { ...offer, experience: STARTING_PROGRESS.experience, improvements: {} },
    pointsSpent: 0,
    playedOn: [],
    attackedOn: [],
    eventXp: 0,
  };
}

/** Evolves as soon as it may. Regulars train their better attack, and the others any stat. */
function develop(random: Random, member: Member, dayNumber: number): void {
  const { partner } = member;
  const level = levelAt(partner.experience);
  const ready = evolutionsOf(partner).filter((evolution) => evolution.level <= level);
  if (ready.length > 0) {
    partner.dex = pick(random, ready).dex;
    member.evolvedOnDay ??= dayNumber;
  }
  for (; member.pointsSpent < trainingPointsAt(level); member.pointsSpent++) {
    const stats = statsOf(partner);
    const better = stats.attack >= stats.special_attack ? 'attack' : 'special_attack';
    const stat = member.habit.isRegular ? better : pick(random, STAT_KEYS);
    partner.improvements[stat] =
      (partner.improvements[stat] ?? 0) + 1 + random.below(MAX_IMPROVEMENT);
  }
}

function playGames(random: Random, players: Member[]): void {
  for (const _game of GAMES) {
    const playing = players.filter(({ habit }) => happens(random, habit.playsEach));
    for (const [turn, { partner }] of playing.entries()) {
      partner.experience += happens(random, CHANCES.solvesDaily)
        ? DAILY_XP.solved
        : DAILY_XP.failed;
      if (turn >= SHARED_GUESSES_A_DAY) continue;
      partner.experience += GUESS_XP + (happens(random, CHANCES.solvesShared) ? SOLVE_XP : 0);
    }
  }
}

function holdEvent(random: Random, members: Member[]): void {
  for (const member of members) {
    if (!member.goesToEvents || !happens(random, CHANCES.attendsEvent)) continue;
    member.partner.experience += EVENT_XP;
    member.eventXp += EVENT_XP;
  }
}

export function simulateSeason(random: Random, size: number): Season {
  const members = Array.from({ length: size }, (_, index) => newMember(random, index));
  const bosses = allSpecies().filter(({ isLegendary }) => isLegendary);
  const wonOn: Season['wonOn'] = [];
  let bossStoodOn: Day[] = [];

  for (let week = 0; week < WEEKS; week++) {
    const { dex } = pick(random, bosses);
    const raiders = members.map((member) => ({ ...member, isNewcomer: week === 0 }));
    let hp = sizeBoss({ dex, days: 7 }, { raiders, bossStoodOn });
    for (const member of members) Object.assign(member, { playedOn: [], attackedOn: [] });
    bossStoodOn = [];
    wonOn[week] = null;

    for (let weekday = 0; weekday < 7; weekday++) {
      const day = addDays(FIRST_MONDAY, week * 7 + weekday);
      const came = members.filter(({ habit }) => happens(random, habit.comes));
      const players = shuffled(random, came);
      playGames(random, players);
      if (EVENT_DAYS.includes(weekday)) holdEvent(random, members);
      for (const member of players) {
        member.playedOn.push(day);
        develop(random, member, week * 7 + weekday + 1);
        if (hp <= 0 || !happens(random, CHANCES.attacks)) continue;
        member.attackedOn.push(day);
        member.partner.experience += ATTACK_XP;
        hp -= attackOn(dex, member.partner).damage;
      }
      if (hp > 0) bossStoodOn.push(day);
      else wonOn[week] ??= weekday + 1;
    }

    for (const { partner, attackedOn } of members) {
      if (hp <= 0 && attackedOn.length > 0) partner.experience += RAID_REWARD_XP;
    }
  }
  return { members, wonOn };
}

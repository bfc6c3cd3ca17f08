import type { Game } from '@guildhall/rules/pokebot/rounds';
import type { SignedIn, TestClub } from '../../testing/launchClub';
import type { TestClient, TestResponse } from '../../testing/TestClient';
import { givePartner } from './testing';

/** A new member, with a Buizel. */
export async function signInPlayer(club: TestClub): Promise<SignedIn> {
  const player = await club.signIn('member');
  await givePartner(club.context, player.user);
  return player;
}

export async function signInPlayers(club: TestClub, count: number): Promise<SignedIn[]> {
  const players: SignedIn[] = [];
  while (players.length < count) players.push(await signInPlayer(club));
  return players;
}

export function guess(
  player: TestClient,
  game: Game,
  text = '',
  roundId?: number,
): Promise<TestResponse> {
  const field = game === 'wordle' ? 'guess' : 'pokemon';
  return player.post(`/pokebot/${game}`, { [field]: text, round_id: roundId });
}

export function guessDaily(
  player: TestClient,
  game: Game,
  text = '',
  roundId?: number,
): Promise<TestResponse> {
  return player.post(`/pokebot/daily/${game}/guesses`, { guess: text, round_id: roundId });
}

/** The body of a successful GET. The test club checks its shape against the API description. */
export async function read<Body>(player: TestClient, path: string): Promise<Body> {
  const { status, bytes } = await player.get(path);
  if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${bytes}`);
  return JSON.parse(String(bytes));
}

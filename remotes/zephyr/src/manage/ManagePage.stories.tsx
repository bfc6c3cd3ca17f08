import { type CannedAnswers, failure, offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { OWN_CLUB_CAPABILITIES, ownClubAnswers } from '../samples/sampleClub';
import { managementAnswers } from '../samples/sampleManagement';
import { ManagePage } from './ManagePage';

/** The board's tools. Each has its own address. */
const meta = {
  title: 'Zephyr/Screens/Manage Training',
  component: ManagePage,
  decorators: [withHost({ api: managementAnswers })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ManagePage>;

export default meta;

type Story = StoryObj<typeof meta>;

function at(path: string, api?: CannedAnswers): Story {
  return { parameters: { host: { path: `/zephyr/manage${path}`, api } } };
}

function inOwnClub(path: string): Story {
  const host = {
    path: `/zephyr/manage${path}`,
    api: ownClubAnswers,
    capabilities: OWN_CLUB_CAPABILITIES,
  };
  return { parameters: { host } };
}

export const Equipment = at('');
export const NoEquipment = at('', { 'GET /zephyr/equipment': { equipment: [] } });
export const Loading = at('', { 'GET /zephyr/equipment': pending });
export const Offline = at('', { 'GET /zephyr/equipment': offline });
export const Failing = at('', { 'GET /zephyr/equipment': failure(503, 'The database is away.') });
export const Rules = inOwnClub('/rules');
export const CheckIn = inOwnClub('/check-in');
export const Closures = at('/closures');
export const NoClosures = at('/closures', { 'GET /zephyr/closures': { closures: [] } });
export const TokenHolders = at('/tokens');
export const HolderLedger = at('/tokens/2');
export const SameDayCancellations = at('/cancellations');
export const Usage = at('/usage');

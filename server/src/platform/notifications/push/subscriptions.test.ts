import { expect, it } from 'vitest';
import { isKnownPushService } from './subscriptions';

const services = ['push.example', '*.regions.example'];

it.each([
  ['https://push.example/device', true],
  ['https://PUSH.example:443/device', true],
  ['https://eu.regions.example/device', true],
  ['http://push.example/device', false],
  ['https://push.example:8443/device', false],
  ['https://push.example.other.example/device', false],
  ['https://otherregions.example/device', false],
  ['https://someone@push.example/device', false],
  ['not an address', false],
])('%s: %s', (endpoint, isKnown) => {
  expect(isKnownPushService(endpoint, services)).toBe(isKnown);
});

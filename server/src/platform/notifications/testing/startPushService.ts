/// <reference path="./http_ece.d.ts" />
import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { PushMessage } from '@guildhall/rules/common/notifications';
import { decrypt } from 'http_ece';

/** The strictest of the real services: Mozilla's, for Firefox on Android. */
const MAX_BODY_BYTES = 2900;

type Answer = { status: number; headers?: Record<string, string> } | 'silence';

export interface StandInDevice {
  /** What a browser would send to `POST /notifications/devices`. */
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** What the service answers for this device. Tests may change it. */
  answer: Answer;
  /** The headers of every attempt, accepted or not. */
  attempts: IncomingHttpHeaders[];
  /** The accepted pushes, decrypted with the device's own key. */
  received: PushMessage[];
}

export interface PushService {
  /** To be listed in `PUSH_HOSTS`. */
  origin: string;
  addDevice(answer?: Answer): StandInDevice;
  close(): Promise<void>;
}

/** A Web Push service on loopback that also plays the devices behind it. */
export async function startPushService(): Promise<PushService> {
  const devices = new Map<string, { device: StandInDevice; open(body: Buffer): PushMessage }>();

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const known = devices.get(request.url ?? '');
    if (!known) return response.writeHead(404).end();

    const { device, open } = known;
    device.attempts.push(request.headers);
    if (device.answer === 'silence') return;
    if (!request.headers.authorization?.startsWith('vapid t='))
      return response.writeHead(401).end();
    if (body.length > MAX_BODY_BYTES) return response.writeHead(413).end();
    if (device.answer.status === 201) device.received.push(open(body));
    return response.writeHead(device.answer.status, device.answer.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The push service has no port.');
  const origin = `http://127.0.0.1:${address.port}`;

  function addDevice(answer: Answer = { status: 201 }): StandInDevice {
    const path = `/push/${randomUUID()}`;
    const privateKey = createECDH('prime256v1');
    const p256dh = privateKey.generateKeys('base64url');
    const auth = randomBytes(16).toString('base64url');
    const subscription = { endpoint: origin + path, keys: { p256dh, auth } };
    const device: StandInDevice = { subscription, answer, attempts: [], received: [] };

    function open(body: Buffer): PushMessage {
      const plain = decrypt(body, { version: 'aes128gcm', privateKey, authSecret: auth });
      return JSON.parse(plain.toString());
    }
    devices.set(path, { device, open });
    return device;
  }

  async function close(): Promise<void> {
    server.closeAllConnections();
    await once(server.close(), 'close');
  }

  return { origin, addDevice, close };
}

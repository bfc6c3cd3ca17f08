import { renderWithHost } from '@guildhall/sdk/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Prompts } from './Prompts';

const DAY_MS = 24 * 60 * 60 * 1000;

function pass(milliseconds: number): Promise<unknown> {
  return act(() => vi.advanceTimersByTimeAsync(milliseconds));
}

function isPrompting(): boolean {
  return screen.queryByRole('complementary') !== null;
}

function press(name: string): Promise<unknown> {
  fireEvent.click(screen.getByRole('button', { name }));
  return pass(1);
}

const requestPermission = vi.fn(async () => 'granted');

function stubPush(): void {
  const keys = { p256dh: 'key', auth: 'secret' };
  const subscription = { endpoint: 'https://push.example/1', toJSON: () => ({ keys }) };
  const pushManager = { getSubscription: async () => null, subscribe: async () => subscription };
  const serviceWorker = Object.assign(new EventTarget(), {
    getRegistration: async () => ({ update() {} }),
    ready: Promise.resolve({ pushManager }),
  });
  vi.stubGlobal('PushManager', {});
  vi.stubGlobal('navigator', { serviceWorker });
}

function runAs(display: 'standalone' | 'browser', permission = 'default'): void {
  vi.stubGlobal('matchMedia', () => ({ matches: display === 'standalone' }));
  vi.stubGlobal('Notification', { permission, requestPermission });
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  stubPush();
});

describe('the install prompt', () => {
  function offer(outcome: string): void {
    const event = Object.assign(new Event('beforeinstallprompt'), {
      prompt: async () => ({ outcome }),
    });
    fireEvent(window, event);
  }

  it.each(['Not Now', 'Install'])('stays away for 7 days after a no through %s', async (button) => {
    runAs('browser');
    renderWithHost(<Prompts />);
    offer('dismissed');
    await press(button);

    await pass(6 * DAY_MS);
    offer('dismissed');
    expect(isPrompting()).toBe(false);
    await pass(DAY_MS);
    offer('dismissed');
    expect(isPrompting()).toBe(true);

    fireEvent(window, new Event('appinstalled'));
    expect(isPrompting()).toBe(false);
  });
});

describe('the notification prompt', () => {
  async function promptsOnLoad(): Promise<boolean> {
    const { unmount } = renderWithHost(<Prompts />);
    await pass(3000);
    const prompts = isPrompting();
    unmount();
    return prompts;
  }

  it('comes after 3 seconds, and closes 1.5 seconds after enabling', async () => {
    runAs('standalone');
    requestPermission.mockResolvedValueOnce('default');
    const api = {
      'GET /notifications/public-key': { public_key: 'AAAA' },
      'POST /notifications/devices': {},
    };
    renderWithHost(<Prompts />, { api });
    await pass(2999);
    expect(isPrompting()).toBe(false);
    await pass(1);

    await press('Enable');
    expect(screen.getByRole('alert').textContent).toContain('Failed to enable notifications');
    await press('Enable');
    await pass(1400);
    expect(screen.getByRole('status').textContent).toBe('Notifications enabled successfully!');
    await pass(100);
    expect(isPrompting()).toBe(false);
  });

  it('does not come in a browser tab, or once permission is granted', async () => {
    runAs('browser');
    expect(await promptsOnLoad()).toBe(false);
    runAs('standalone', 'granted');
    expect(await promptsOnLoad()).toBe(false);
  });

  it('stays away for 3 days after Not Now', async () => {
    runAs('standalone');
    renderWithHost(<Prompts />);
    await pass(3000);
    await press('Not Now');

    await pass(2 * DAY_MS);
    expect(await promptsOnLoad()).toBe(false);
    await pass(DAY_MS);
    expect(await promptsOnLoad()).toBe(true);
  });
});

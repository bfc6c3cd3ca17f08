/** The key of a topic, which a feature of the server declares. */
export type Topic = string;

/** What a push carries from the server to the service worker. */
export interface PushMessage {
  id: number;
  title: string;
  message: string;
  /** The path that a click opens. */
  url: string;
}

export const INBOX_PATH = '/user/inbox';
export const INBOX_DAYS = 90;

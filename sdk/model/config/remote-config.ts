import type { Authors } from '../accounts/authors.ts';
import type { Channel } from '../accounts/contact.ts';
import type { Message } from '../messages/message.ts';
import type { Quotas } from '../stories/quotas.ts';
import { HOUR_MS, MINUTE_MS } from '../time/durations.ts';
import type { FeatureId } from './features.ts';
import type { FirebaseSettings } from './firebase-settings.ts';

export type Environment = 'development' | 'production';

/** How long a client keeps its remote config before it asks again. */
export const CONFIG_FETCH_INTERVAL_MS: Record<Environment, number> = {
  development: MINUTE_MS,
  production: 12 * HOUR_MS,
};

/** What a host tells its clients about itself. */
export interface RemoteConfig {
  /**
   * Whether this is a host for development, such as the demo, or a real one.
   * @example "production"
   */
  environment: Environment;
  /**
   * The stories that the site's front page plays.
   * @example []
   */
  featuredStoryIds: string[];
  /** The experiments that are on unless a person chooses otherwise. */
  features: FeatureId[];
  /** Who runs this host, for the privacy page and the terms. */
  operator: {
    /** The name of the person or company. */
    name?: string;
    /** Their postal address. */
    address?: string;
    /** Their email address. */
    email?: string;
  };
  /** What each kind of user may keep and upload. An older host does not say, and has the defaults. */
  quotas?: Quotas;
  /** Who may make stories and promotions. An older host does not say, and lets anyone. */
  authors?: Authors;
  /** Why this host cannot take videos, if it cannot. */
  videoUnavailable?: string;
  /** The same as a message, which can be worded in a reader's language. */
  videoUnavailableReason?: Message;
  /** The ways in which it can send a code. */
  channels: Channel[];
  /** In the demo, the page where those messages land. */
  outboxPath?: string;
  /** What a client needs to reach the host's Firebase project, if it runs on one. */
  firebase?: FirebaseSettings;
}

/** A query that fails says so at once, and one that succeeded is not repeated on focus. */
export const QUERY_POLICY = { retry: false, refetchOnWindowFocus: false } as const;

import { sumOf } from '../reports/sum.ts';
import type { Versions } from '../versions/versions.ts';

export const BONUS_LIMITS = { referrals: 100, stamps: 50 } as const;

/** What earns a bonus ticket in the final draw: a friend who enters, or a stamp of a trail. */
export const BONUS_KINDS = ['referral', 'stamp'] as const;

export type BonusKind = (typeof BONUS_KINDS)[number];

/** One person's bonus tickets, by what earned them. A kind that the promotion lacks is absent. */
export interface BonusCounts {
  /** Those for friends who entered. */
  referral?: number;
  /** Those for stamps. */
  stamp?: number;
}

export interface Referrals {
  /**
   * The most bonus tickets that one person can earn for friends.
   * @example 5
   */
  most: number;
}

/** A hint in one language. */
export interface HintWords {
  /**
   * What the passport says.
   * @example "Sous l’horloge de la gare"
   */
  text?: string;
}

export interface TrailHint {
  /** The story whose poster it leads to. */
  storyId: string;
  /**
   * What the passport says about where that hangs.
   * @example "Under the station clock"
   */
  text: string;
  /** The hint in further languages, by the tag of each. */
  versions?: Versions<HintWords>;
}

export interface Trail {
  /** The playlist whose posters make up the trail. */
  playlistId: string;
  /**
   * How many stamps make a full card.
   * @example 3
   */
  stamps: number;
  /** Whether each stamp earns a bonus ticket, or a full card earns the entry itself. */
  reward: 'tickets' | 'entry';
  /** The owner's hints. */
  hints?: TrailHint[];
}

/** The ways to earn something beyond a plain entry. They are locked from the first entry on. */
export interface BonusRules {
  /** With it, each friend who enters with a confirmed contact earns a bonus ticket. */
  referrals?: Referrals;
  /** With it, people collect stamps at posters. */
  trail?: Trail;
}

/** The most tickets of a kind that one person can hold. */
export function bonusCap({ referrals, trail }: BonusRules, kind: BonusKind): number {
  if (kind === 'referral') return referrals?.most ?? 0;
  return trail?.reward === 'tickets' ? trail.stamps : 0;
}

/** The kinds that a promotion gives tickets for. */
export function bonusKindsOf(rules: BonusRules): BonusKind[] {
  return BONUS_KINDS.filter((kind) => bonusCap(rules, kind) > 0);
}

export function hasBonusTickets(rules: BonusRules): boolean {
  return bonusKindsOf(rules).length > 0;
}

/** The tickets that come of what somebody has earned. */
export function withinCaps(rules: BonusRules, earned: BonusCounts): BonusCounts {
  const counts: BonusCounts = {};
  for (const kind of bonusKindsOf(rules)) {
    counts[kind] = Math.min(earned[kind] ?? 0, bonusCap(rules, kind));
  }
  return counts;
}

export function totalOf(counts: BonusCounts): number {
  return sumOf(BONUS_KINDS.map((kind) => counts[kind] ?? 0));
}

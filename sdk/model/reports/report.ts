import type { NetworkCounts } from './engagement.ts';
import { sumOf } from './sum.ts';

export const MEASURES = [
  'views',
  'completions',
  'touchpoints',
  'entries',
  'socialClicks',
  'shares',
  'newViewers',
  'returningViewers',
  'detailedViews',
  'lensViews',
  'rowViews',
  'rowOpens',
] as const;

export type Measure = (typeof MEASURES)[number];

export interface Counts extends Record<Measure, number> {
  /** How often a story played for a second, or the viewer acted on it. */
  views: number;
  /** The views that reached the story's end. */
  completions: number;
  /** Taps on buttons, promotions, and link, product and countdown stickers. */
  touchpoints: number;
  /** Entries to a promotion from inside its owner's story. */
  entries: number;
  /** Presses on social links. */
  socialClicks: number;
  /** Presses on Share. */
  shares: number;
  /** Views by somebody with a session who had not watched that story before. */
  newViewers: number;
  /** Views by somebody with a session who had watched it before. */
  returningViewers: number;
  /** Views in a player that tells of its slides and of the lens, which earlier releases do not. */
  detailedViews: number;
  /** Views that played on the poster, wholly or in part. */
  lensViews: number;
  /** Views in a story row's viewer. */
  rowViews: number;
  /** Those of `rowViews` that began with a press on the row. */
  rowOpens: number;
}

export function sumCounts(...parts: Partial<Counts>[]): Counts {
  const totals = MEASURES.map((measure) => [
    measure,
    sumOf(parts.map((part) => part[measure] ?? 0)),
  ]);
  return Object.fromEntries(totals);
}

export interface SiteViews {
  /**
   * The origin of a page that embeds stories, or `other` for the long tail.
   * @example "https://shop.example"
   */
  site: string;
  /** How many views it had. */
  views: number;
}

/** Adds up each site's views. The busiest come first, and those beyond `most` count as one. */
export function sumSites(parts: SiteViews[], most: number): SiteViews[] {
  const totals = new Map<string, number>();
  for (const { site, views } of parts) totals.set(site, (totals.get(site) ?? 0) + views);

  const named = [...totals].filter(([site]) => site !== 'other').sort((a, b) => b[1] - a[1]);
  const rest = (totals.get('other') ?? 0) + sumOf(named.slice(most).map(([, views]) => views));
  const listed = named.slice(0, most).map(([site, views]) => ({ site, views }));
  return rest > 0 ? [...listed, { site: 'other', views: rest }] : listed;
}

/** A count for each of some ids. */
export type CountsById = Record<string, number>;

export function sumById(parts: (CountsById | undefined)[]): CountsById {
  const totals: CountsById = {};
  for (const [id, count] of parts.flatMap((part = {}) => Object.entries(part))) {
    totals[id] = (totals[id] ?? 0) + count;
  }
  return totals;
}

export function sumNetworks(...parts: NetworkCounts[]): NetworkCounts {
  return {
    clicks: sumById(parts.map(({ clicks }) => clicks)),
    shares: sumById(parts.map(({ shares }) => shares)),
  };
}

export const LONGEST_REPORT_DAYS = 366;

export interface ReportPeriod {
  /** The time zone that days are counted in. */
  timeZone: string;
  /** The first day, such as `2026-12-01`. */
  from: string;
  /** The last day. */
  to: string;
  /** When the first day begins, in milliseconds since 1970. */
  start: number;
  /** When the last day ends, in milliseconds since 1970. */
  end: number;
}

export interface Report extends ReportPeriod {
  /** The counts for the whole period. */
  totals: Counts;
  /** Every day of the range, oldest first. */
  days: (Counts & {
    /** The day, such as `2026-12-25`. */
    day: string;
  })[];
  /** The stories with anything to count, with the most viewed first. */
  stories: (Counts & {
    /**
     * The story's id.
     * @format scoped-id
     */
    id: string;
    /**
     * The story's name.
     * @example "Market day"
     */
    name: string;
    /** Its clicks and shares, by social network. */
    networks: NetworkCounts;
  })[];
  /** The story codes with anything to count, with the most viewed first. */
  codes: (Counts & {
    /**
     * The code.
     * @example "MARKET"
     */
    code: string;
    /**
     * Its label.
     * @example "Shop window"
     */
    label: string;
    /**
     * The name of its story.
     * @example "Market day"
     */
    storyName: string;
  })[];
  /** The sites that embed the stories, with the most viewed first. */
  sites: SiteViews[];
}

/** Somebody who ticked the box to hear from the owner. */
export interface Subscriber {
  /**
   * The name that they entered with.
   * @example "Ana Silva"
   */
  name: string;
  /**
   * Their confirmed email address or phone number.
   * @example "ana@example.com"
   */
  address: string;
  /** When they entered, in milliseconds since 1970. */
  time: number;
  /**
   * The promotion that they entered.
   * @example "Autumn giveaway"
   */
  promotionName: string;
}

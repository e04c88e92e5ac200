export const MEASURES = [
  'views',
  'completions',
  'touchpoints',
  'entries',
  'socialClicks',
  'shares',
  /** Views by somebody with a session, who had not watched that story before; and who had. */
  'newViewers',
  'returningViewers',
] as const;

export type Measure = (typeof MEASURES)[number];

export type Counts = Record<Measure, number>;

export function sumCounts(...parts: Partial<Counts>[]): Counts {
  const totals = MEASURES.map((measure) => [
    measure,
    parts.reduce((sum, part) => sum + (part[measure] ?? 0), 0),
  ]);
  return Object.fromEntries(totals);
}

export interface SiteViews {
  /** The origin of a page that embeds stories, or `other` for the long tail. */
  site: string;
  views: number;
}

/** Adds up each site's views. The busiest come first, and those beyond `most` count as one. */
export function sumSites(parts: SiteViews[], most: number): SiteViews[] {
  const totals = new Map<string, number>();
  for (const { site, views } of parts) totals.set(site, (totals.get(site) ?? 0) + views);

  const named = [...totals].filter(([site]) => site !== 'other').sort((a, b) => b[1] - a[1]);
  const rest = named.slice(most).reduce((sum, [, views]) => sum + views, totals.get('other') ?? 0);
  const listed = named.slice(0, most).map(([site, views]) => ({ site, views }));
  return rest > 0 ? [...listed, { site: 'other', views: rest }] : listed;
}

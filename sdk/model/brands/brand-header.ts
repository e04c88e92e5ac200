/** Names the brand that a request acts for. */
export const BRAND_HEADER = 'storylens-brand';

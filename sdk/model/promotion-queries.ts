export const PROMOTION_QUERIES = {};

export const PROMOTION_ROUTES = [] as const;

export const LENS_ROUTES = [] as const;

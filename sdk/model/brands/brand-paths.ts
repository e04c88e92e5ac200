export const BRAND_ROUTES = [
  '/brands',
  '/brands/join/*',
  '/brand',
  '/brand/start',
  '/brand/members',
  '/brand/move',
  '/brand/log',
] as const;

/** In a link to the site, it names the brand to act for. */
export const BRAND_PARAMETER = 'brand';

/** Its value for acting for oneself. */
export const NO_BRAND = 'none';

/** A path on the site that opens for this brand, or with none, for the person themselves. */
export function pathForBrand(path: string, brandId: string | undefined): string {
  const [pathname, search] = path.split('?');
  const query = new URLSearchParams(search);
  query.set(BRAND_PARAMETER, brandId ?? NO_BRAND);
  return `${pathname}?${query}`;
}

/** Where an invitation's mail leads. It holds no secret: only the invited address can accept. */
export function invitationPath(brandId: string): string {
  return `/brands/join/${brandId}`;
}

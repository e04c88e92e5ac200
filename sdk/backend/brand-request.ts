import { BRAND_HEADER } from '../model/brands/brand-header.ts';

/** Apart from `jsonRequest`, so that a widget which only shows things does not carry it. */
export function forBrand<Request extends { headers?: HeadersInit }>(
  request: Request,
  brand?: string,
): Request {
  return brand ? { ...request, headers: { ...request.headers, [BRAND_HEADER]: brand } } : request;
}

//                      nobody guest other owner shopGuest granted ungranted manager
export const ANYBODY = /*         */ '200 200 200 200 200 200 200 200';
export const ANYBODY_ON_HOST = /* */ '200 200 200 200 403 200 200 200';
export const ANY_SESSION = /*     */ '401 200 200 200 200 200 200 200';
export const WITH_GRANT = /*      */ '401 200 200 200 200 200 403 200';
export const HOST_SESSION = /*    */ '401 200 200 200 403 403 403 200';
export const ACCOUNT = /*         */ '401 403 200 200 403 403 403 200';
export const GUESTS = /*          */ '401 200 403 403 200 403 403 403';
export const STORY_OWNER = /*     */ '401 404 404 200 404 200 403 404';
export const PLAYLIST_OWNER = /*  */ '401 404 404 200 403 403 403 404';
export const FILE_OWNER = /*      */ '401 403 403 200 403 200 403 403';

export const MANAGER = /*         */ '401 403 403 403 403 403 403 200';
/** None of these callers names a brand. */
export const BRANDS_ONLY = /*     */ '401 403 403 403 403 403 403 403';

export const none = () => ({});
export const SHOP = 'https://shop.example';

export { deleteBrandKit, getBrandKit, prepareLogo, saveBrandKit } from './own-kit.ts';
export { getPageKit } from './page-kit.ts';

export { deleteBrandKit, getBrandKit, prepareLogo, saveBrandKit } from './own-kit.ts';

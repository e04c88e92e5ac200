export { findStoryCode, followStoryCode } from './follow-code.ts';
export { printPoster } from './print-poster.ts';
export { setPromotionLink, setWorldLink } from './short-links.ts';
export { deleteStoryCode, listStoryCodes, setStoryCode } from './story-codes.ts';

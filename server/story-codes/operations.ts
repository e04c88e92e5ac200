export { printPoster } from './print-poster.ts';
export { deleteStoryCode, findStoryCode, listStoryCodes, setStoryCode } from './story-codes.ts';

import reset from './reset.css?inline';
import tokens from './tokens.css?inline';

/** What every widget's own styles build on. */
export const BASE_STYLES: string = tokens + reset;

import { cleanTyping } from '../../../../sdk/model/contact.ts';
import type { Sheet } from './code-table.ts';

const CODE_HEADING =
  /^((coupon|voucher|promo(tion(al)?)?|discount|gift( ?card)?|prize|unique)[ _-]?)?(codes?|coupons?|vouchers?):?$/i;

/** What a word processor or a mail puts before each item of a list. */
const LIST_MARK = /^(?:[•·◦▪‣●○■□☐✓✔→\uf0b7\uf0a7] ?|(?:[-*+>–—]|\(?\d{1,5}[.)])(?: |$))/;

export interface Cell {
  /** From 1, as an editor counts. */
  row: number;
  text: string;
}

export interface Column {
  label: string;
  /** Those that are not empty. */
  cells: Cell[];
  /** The place of a cell that says "Code" or the like, or -1. */
  heading: number;
  /** Set where it stands for a whole sheet of what look like codes, and they are all of one make. */
  isUniform?: boolean;
}

export function columnsOf(sheets: Sheet[]): Column[] {
  return sheets.flatMap(({ name, rows }) => {
    const columns = cellsByColumn(rows);
    const prefix = sheets.length > 1 ? `${name}: ` : '';
    const single = columns.map((cells) => ({
      label:
        prefix +
        cells
          .slice(0, 3)
          .map(({ text }) => text)
          .join(', '),
      cells,
      heading: headingOf(cells),
    }));
    return columns.length > 1 ? [...single, ...asOneList(columns, prefix)] : single;
  });
}

function headingOf(cells: Cell[]): number {
  return cells.slice(0, 20).findLastIndex(({ text }) => CODE_HEADING.test(text));
}

/** A list that runs on over several lines, or a printed sheet of codes, only looks like a table. */
function asOneList(columns: Cell[][], prefix: string): Column[] {
  const cells = columns.flat().sort((one, other) => one.row - other.row);
  const heading = headingOf(cells);
  const words = cells
    .slice(heading + 1)
    .map(({ text }) => text)
    .filter((text) => !text.includes(' '));
  if (words.length === 0 || !words.every(looksLikeCode)) return [];

  const [first = ''] = words;
  const isUniform =
    words.every((word) => word.length === first.length && /\p{L}/u.test(word)) ||
    words.every((word) => word.startsWith(first.slice(0, 3)));
  return [{ label: `${prefix}All the columns`, cells, heading, isUniform }];
}

/** Unlike a word, a price or a row's number. */
export function looksLikeCode(text: string): boolean {
  return /^[\p{L}\p{N}_-]{5,}$/u.test(text) && /\d|^\P{Ll}+$/u.test(text);
}

function cellsByColumn(rows: string[][]): Cell[][] {
  const columns: Cell[][] = [];
  rows.forEach((cells, index) => {
    cells.map(cleanCell).forEach((text, place) => {
      if (!text) return;
      columns[place] ??= [];
      columns[place].push({ row: index + 1, text });
    });
  });

  const filled = columns.filter(Boolean);
  // `A1, B2, C3` on one line is a list, not a table.
  const isOneLine = new Set(filled.flat().map(({ row }) => row)).size === 1;
  const hasHeading = filled.flat().some(({ text }) => CODE_HEADING.test(text));
  return isOneLine && !hasHeading ? [filled.flat()] : filled;
}

/** `="007"` and `'007` are how a CSV file keeps Excel from dropping zeros. */
function cleanCell(cell: string): string {
  return cleanTyping(cell)
    .replace(/\s+/g, ' ')
    .replace(LIST_MARK, '')
    .replace(/^=?["“'‘`](.*)["”'’`]$/, '$1')
    .replace(/^['‘’]/, '')
    .trim();
}

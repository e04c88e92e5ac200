import { cleanTyping } from '../../../../sdk/model/contact.ts';
import type { Sheet } from './code-table.ts';

const CODE_HEADING =
  /^((coupon|voucher|promo(tion(al)?)?|discount|gift( ?card)?|prize|unique)[ _-]?)?(codes?|coupons?|vouchers?):?$/i;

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
}

export function columnsOf(sheets: Sheet[]): Column[] {
  return sheets.flatMap(({ name, rows }) => {
    const columns = cellsByColumn(rows);
    const prefix = sheets.length > 1 ? `${name}: ` : '';
    return columns.map((cells) => ({
      label:
        prefix +
        cells
          .slice(0, 3)
          .map(({ text }) => text)
          .join(', '),
      cells,
      heading: cells.slice(0, 20).findLastIndex(({ text }) => CODE_HEADING.test(text)),
    }));
  });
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

/** `="007"` is how a CSV file keeps Excel from dropping zeros. */
function cleanCell(cell: string): string {
  return cleanTyping(cell)
    .replace(/^="(.*)"$/, '$1')
    .replace(/\s+/g, ' ');
}

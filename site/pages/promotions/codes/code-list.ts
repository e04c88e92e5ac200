import { normaliseCode } from '../../../../sdk/model/contact.ts';
import { PRIZE_LIMITS } from '../../../../sdk/model/prize.ts';
import { type Cell, type Column, columnsOf, looksLikeCode } from './code-columns.ts';
import { type Repeats, withoutRepeats } from './code-repeats.ts';
import type { Sheet } from './code-table.ts';

const TOTAL = /^(grand |sub)?total:?$/i;

/** A person's answers, where a list can be read in more than one way. */
export interface CodeChoices {
  column?: number;
  firstIsCode?: boolean;
  spacesSeparate?: boolean;
  capitalsCount?: boolean;
}

export interface CodeReading extends Repeats {
  /** Titles, headings and remarks. */
  skipped: string[];
  /** To choose from, if there are several. */
  columns: string[];
  column?: number;
  /** The first cell, if it may be a heading and may be a code. */
  doubtful?: string;
  /** A cell that may be one code and may be several, and how it was taken. */
  spaced?: { text: string; isSplit: boolean };
  /** A code that a workbook holds as a number, and so without any zeros that it shows before it. */
  number?: string;
  /** Why no codes can be taken as things stand. */
  problem?: string;
}

/** `known` are the codes that the prize already has. */
export function readCodes(
  sheets: Sheet[],
  choices: CodeChoices = {},
  known: string[] = [],
): CodeReading {
  const all = columnsOf(sheets);
  const column = choices.column ?? likeliestColumn(all);
  const columns = all.length > 1 ? all.map(({ label }) => label) : [];
  const empty = { codes: [], repeats: [], skipped: [], columns, column };

  const chosen = all[column ?? -1];
  if (all.length === 0) return { ...empty, problem: 'There are no codes in this.' };
  if (!chosen) {
    const count = all.filter(isSingle).length;
    return { ...empty, problem: `This has ${count} columns. Choose the one with the codes.` };
  }

  const list = withoutProse(chosen);
  const { cells: candidates, spaced } = splitAtSpaces(list, choices.spacesSeparate);
  const doubtful = chosen.heading < 0 ? doubtfulFirst(candidates) : undefined;
  const cells = doubtful && !choices.firstIsCode ? candidates.slice(1) : candidates;
  const problem =
    cells.length === 0 ? 'There are no codes in this.' : cells.map(problemOf).find(Boolean);
  if (problem) return { ...empty, spaced, problem };

  const kept = new Set(list.slice(candidates.length - cells.length));
  const skipped = chosen.cells.filter((cell) => !kept.has(cell)).map(({ text }) => text);
  const number = cells.find(({ text }) => sheets.some(({ numbers }) => numbers?.has(text)))?.text;
  const texts = cells.map(({ text }) => text);
  const unique = withoutRepeats(texts, known, choices.capitalsCount);
  return { ...empty, ...unique, skipped, doubtful, spaced, number };
}

function isSingle({ isUniform }: Column): boolean {
  return isUniform === undefined;
}

function likeliestColumn(all: Column[]): number | undefined {
  const [uniform, anotherUniform] = all.filter(({ isUniform }) => isUniform);
  if (uniform && !anotherUniform) return all.indexOf(uniform);

  const columns = all.filter(isSingle);
  const headed = columns.filter(({ heading }) => heading >= 0);
  if (headed.length > 1) return undefined;

  // A title with a comma in it makes columns of a single cell.
  const [only, another] = headed.length ? headed : columns.filter(({ cells }) => cells.length > 1);
  if (only && !another) return all.indexOf(only);
  return columns.length === 1 ? 0 : undefined;
}

/** Drops the sentences above and below a list of codes that have no spaces, and ruled lines. */
function withoutProse({ cells: all, heading }: Column): Cell[] {
  const cells = all
    .slice(heading + 1)
    .filter(({ text }) => normaliseCode(text) && !TOTAL.test(text));
  const isWord = ({ text }: Cell): boolean => !text.includes(' ') || isRowOfCodes(text);
  const first = heading < 0 ? cells.findIndex(isWord) : 0;
  const list = cells.slice(first, cells.findLastIndex(isWord) + 1);
  return list.length > 1 && list.every(isWord) ? list : cells;
}

function isRowOfCodes(text: string): boolean {
  return text.split(' ').every((word) => looksLikeCode(word) && /\d/.test(word));
}

/** `SPRING7K2M SPRING9Q4X` is two codes, and `4821 0093 7716` is one. */
function splitAtSpaces(
  cells: Cell[],
  choice?: boolean,
): { cells: Cell[] } & Pick<CodeReading, 'spaced'> {
  const withSpaces = cells.filter(({ text }) => text.includes(' '));
  if (!withSpaces[0]) return { cells };

  const isSplit = choice ?? withSpaces.every(({ text }) => isRowOfCodes(text));
  const split = cells.flatMap(({ row, text }) =>
    text
      .split(' ')
      .filter(normaliseCode)
      .map((word) => ({ row, text: word })),
  );
  return { cells: isSplit ? split : cells, spaced: { text: withSpaces[0].text, isSplit } };
}

/** A word above codes that all have digits, or no small letters, is most likely a heading, in any language. */
function doubtfulFirst([first, ...rest]: Cell[]): string | undefined {
  const differsIn = (pattern: RegExp): boolean =>
    !pattern.test(first?.text ?? '') && rest.every(({ text }) => pattern.test(text));
  const isOdd =
    first && rest.length > 0 && !/\d/.test(first.text) && [/\d/, /^\P{Ll}+$/u].some(differsIn);
  return isOdd ? first.text : undefined;
}

function problemOf({ row, text }: Cell): string | undefined {
  if (text.length > PRIZE_LIMITS.codeLength) {
    return `Row ${row} is too long for a code, which has at most ${PRIZE_LIMITS.codeLength} characters.`;
  }
  if (/^\d([.,]\d+)?E\+\d+$|^\d{4}-\d\d-\d\dT00:00:00\.000Z$/i.test(text)) {
    return `Row ${row} holds ${text}: a spreadsheet has turned that code into a number or a date. Format the column as text, and fill it in again.`;
  }
  return undefined;
}

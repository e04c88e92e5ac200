export interface Cue {
  /** Seconds from the start of the video, as is `end`. */
  start: number;
  end: number;
  /** Plain text, with line breaks. */
  text: string;
}

// A comma before the milliseconds makes SubRip files readable too.
const TIMESTAMP = /^(?:(\d+):)?(\d{1,2}):(\d{2})(?:[.,](\d{1,3}))?$/;
const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: '\u00a0',
  lrm: '\u200e',
  rlm: '\u200f',
};

export type CaptionsResult = { cues: Cue[] } | { problem: string };

/** Reads WebVTT's timings and words. Styling, positions and comments are dropped. */
export function parseCaptions(source: string): CaptionsResult {
  const lines = source.split(/\r\n|\r|\n/).map((line) => line.trim());
  const cues: Cue[] = [];

  for (const [index, line] of lines.entries()) {
    if (!line.includes('-->')) continue;

    const [start, end] = line.split('-->').map(parseTimestamp);
    if (start === undefined || end === undefined || end < start) {
      return {
        problem: `Line ${index + 1} of the captions should read like 00:01.000 --> 00:04.000.`,
      };
    }
    const text = plainText(payloadAfter(lines, index));
    if (text) cues.push({ start, end, text });
  }

  if (cues.length === 0) return { problem: 'No captions were found. Choose a WebVTT (.vtt) file.' };
  return { cues: cues.sort((a, b) => a.start - b.start) };
}

function parseTimestamp(side: string): number | undefined {
  const [stamp = ''] = side.trim().split(/\s/);
  const match = TIMESTAMP.exec(stamp);
  if (!match) return undefined;
  const [, hours = '0', minutes, seconds, fraction = '0'] = match;
  const wholeSeconds = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return (wholeSeconds * 1000 + Number(fraction.padEnd(3, '0'))) / 1000;
}

function payloadAfter(lines: string[], timingIndex: number): string {
  const payload: string[] = [];
  for (let index = timingIndex + 1; lines[index] && !lines[index]?.includes('-->'); index++) {
    payload.push(lines[index] ?? '');
  }
  return payload.join('\n');
}

function plainText(payload: string): string {
  return payload
    .replace(/<\/?[a-z\d][^<>]*>/gi, '')
    .replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[a-z]+);/gi, decodeEntity)
    .trim();
}

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity;
  return String.fromCodePoint(Number(name.replace('#', '0')));
}

import { type Message, msg } from '../messages/message.ts';
import { escapeCueText, plainCueText } from './cue-text.ts';

export interface Cue {
  /** When it appears, in seconds from the start of the video. */
  start: number;
  /** When it goes, in seconds from the start of the video. */
  end: number;
  /** Plain text, with line breaks. */
  text: string;
}

export type CaptionsResult =
  | {
      cues: Cue[];
      /** The lines, from 1, whose cues were left out for a timing that is wrong. */
      badLines?: number[];
    }
  | { problem: Message };

const TIMESTAMP = /^(?:(\d+):)?(\d{1,2}):(\d{1,2})(?:[.,](\d+))?$/;
/** WebVTT's and SubRip's arrow, also as a word processor leaves it. */
const ARROW_TIMING = /^(-?\d+:[\d:.,]*)\s*[-–—]+>\s*(\S*)/;
/** What YouTube Studio writes in its `.sbv` files. */
const COMMA_TIMING = /^(\d+:\d\d:\d\d\.\d{3}),(\d+:\d\d:\d\d\.\d{3})$/;

/** Reads the timings and words of WebVTT, SubRip and SBV. Styling and comments are dropped. */
export function parseCaptions(source: string): CaptionsResult {
  const lines = source.split(/\r{0,2}\n|\r/);
  const timings = lines.flatMap((line, index) => {
    const match = ARROW_TIMING.exec(line.trim()) ?? COMMA_TIMING.exec(line.trim());
    return match ? { index, start: toSeconds(match[1]), end: toSeconds(match[2]) } : [];
  });

  const isWebVtt = /^\s*WEBVTT/.test(source);
  const cues: Cue[] = [];
  const badLines: number[] = [];
  timings.forEach(({ index, start, end }, place) => {
    const next = timings[place + 1]?.index;
    const below = lines.slice(index + 1, next);
    const read = below[0] === '' && !isWebVtt ? doubleSpacedPayloadOf : payloadOf;
    const text = plainCueText(read(below, next !== undefined));
    if (start === undefined || end === undefined || end < start) badLines.push(index + 1);
    else if (text) cues.push({ start, end, text });
  });

  cues.sort((a, b) => a.start - b.start);
  if (cues.length > 0) return badLines.length > 0 ? { cues, badLines } : { cues };
  return {
    problem: badLines[0]
      ? msg(
          'error.captions.badTiming',
          'Line {line} of the captions should read like 00:01.000 --> 00:04.000.',
          { line: badLines[0] },
        )
      : msg('error.captions.none', 'No captions were found. Choose a WebVTT (.vtt) file.'),
  };
}

/** WebVTT with nothing but the cues. Automatic captions time each word, at several times the size. */
export function formatCaptions(cues: Cue[]): string {
  const blocks = cues.map(
    ({ start, end, text }) =>
      `${toTimestamp(start)} --> ${toTimestamp(end)}\n${escapeCueText(text)}`,
  );
  return `${['WEBVTT', ...blocks].join('\n\n')}\n`;
}

function toSeconds(timestamp = ''): number | undefined {
  const match = TIMESTAMP.exec(timestamp);
  if (!match) return undefined;
  const [, hours = '0', minutes, seconds, fraction = '0'] = match;
  const wholeSeconds = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return (wholeSeconds * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3))) / 1000;
}

function toTimestamp(time: number): string {
  const twoDigits = (count: number): string => `${Math.floor(count)}`.padStart(2, '0');
  const hours = time >= 3600 ? `${twoDigits(time / 3600)}:` : '';
  return `${hours}${twoDigits((time / 60) % 60)}:${(time % 60).toFixed(3).padStart(6, '0')}`;
}

/** Only an empty line ends a cue: YouTube puts lines of one space inside them. */
function payloadOf(lines: string[], isFollowed: boolean): string {
  const end = lines.indexOf('');
  if (end >= 0) return lines.slice(0, end).join('\n');

  // With no empty line before it, the next cue's number or name would pass for words.
  const [last = '', before, ...earlier] = lines.map((line) => line.trim()).reverse();
  const isNumber = before !== undefined && /^\d+$/.test(last);
  const standsApart = before === '' && earlier.some(Boolean);
  return (isFollowed && (isNumber || standsApart) ? lines.slice(0, -1) : lines).join('\n');
}

/** SubRip that was pasted from a web page or a mail has an empty line after every line. */
function doubleSpacedPayloadOf(lines: string[], isFollowed: boolean): string {
  const text = lines.join('\n').trim();
  return isFollowed ? text.replace(/(^|\n)\d+$/, '') : text;
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCaptions } from './captions.ts';
import { decodeTextFile } from './text-file.ts';

const clean =
  'WEBVTT\n\n00:01.000 --> 00:02.500\nZoë’s café\nopens\n\n01:00:03.000 --> 01:00:04.000\n€5\n';
const cues = [
  { start: 1, end: 2.5, text: 'Zoë’s café\nopens' },
  { start: 3603, end: 3604, text: '€5' },
];

const WINDOWS_1252 = { '’': 0x92, '€': 0x80 };

test.each([
  ['UTF-8', Buffer.from(clean)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  [
    'Windows-1252',
    Buffer.from([...clean].map((letter) => WINDOWS_1252[letter] ?? letter.charCodeAt(0))),
  ],
  [
    'SubRip',
    Buffer.from(
      '1\n00:00:01,000 --> 00:00:02,500\nZoë’s café\nopens\n\n2\n01:00:03,000 --> 01:00:04,000\n€5',
    ),
  ],
])('a file saved as %s gives the same cues', (_form, bytes) => {
  expect(parseCaptions(decodeTextFile(bytes))).toEqual({ cues });
});

test('notes, styles, settings and tags are dropped, and entities become text', () => {
  const source = `WEBVTT\n\nNOTE a remark\n\nSTYLE\n::cue { color: red }\n\nintro\n00:00.000 --> 00:01.000 line:0\n<v Guard><i>1 &lt; 2</i> &amp; &#233; &lt;b&gt;`;
  expect(parseCaptions(source)).toEqual({ cues: [{ start: 0, end: 1, text: '1 < 2 & é <b>' }] });
});

test('a bad timing is named by its line, and a file without cues is refused', () => {
  expect(parseCaptions('WEBVTT\n\n00:05.000 --> 00:01.000\nBackwards').problem).toContain('Line 3');
  expect(parseCaptions('Just words').problem).toContain('No captions');
});

test('any text gives cues or a problem', () => {
  const pieces = fc.constantFrom(
    '-->',
    '00:01.000',
    ' ',
    '\n',
    '<',
    '>',
    '&#xfffff;',
    '&#999999;',
    '&constructor;',
    'a',
    ':',
  );
  fc.assert(
    fc.property(fc.array(pieces), (text) => {
      const result = parseCaptions(`00:00.000 --> 00:01.000\n${text.join('')}`);
      expect(Boolean(result.problem) || result.cues.length > 0).toBe(true);
    }),
  );
});

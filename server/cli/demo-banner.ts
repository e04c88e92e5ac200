import { renderUnicodeCompact } from 'uqr';
import type { DemoAddresses, DemoOptions } from '../demo/demo.ts';

export function demoBanner(url: string, addresses: DemoAddresses, options: DemoOptions): string {
  const lines = [
    '',
    'Storylens is ready.',
    '',
    `  Site          ${url}`,
    `  Partner page  ${addresses.partnerUrl}`,
    '',
    ...(addresses.shareUrl
      ? shareLines(addresses.shareUrl, options)
      : ['To use it on a phone, start it with "npm start -- --share".']),
    'Press Ctrl+C to stop.',
  ];
  return lines.join('\n');
}

function shareLines(shareUrl: string, { share }: DemoOptions): string[] {
  const code = renderUnicodeCompact(shareUrl, { border: 2 });
  return [
    process.stdout.isTTY ? whiteOnBlack(code) : code,
    '',
    `  On a phone    ${shareUrl}`,
    '',
    'Whoever has this code can use the demo.',
    ...(share === true
      ? ['The phone warns once about the certificate, which this machine made itself.']
      : []),
  ];
}

/** A light terminal would otherwise show the code inverted, which not every phone reads. */
function whiteOnBlack(text: string): string {
  return text.replace(/^.+$/gm, (line) => `\u001b[97;40m${line}\u001b[0m`);
}

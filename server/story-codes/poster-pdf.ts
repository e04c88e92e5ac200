import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { type BrandKit, DEFAULT_DESIGN, isWordmark } from '../../sdk/model/kits/brand-kit.ts';
import { paletteOf } from '../../sdk/model/kits/palette.ts';
import { qrShape } from '../../sdk/model/links/qr-code.ts';
import type { Size } from '../../sdk/model/media/image-size.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';
import type { Area } from '../../sdk/model/stories/place.ts';
import { type Paper, printLayout } from '../../sdk/model/stories/print.ts';
import { storyCodePath } from '../../sdk/model/stories/story-code.ts';
import { fontFile, latinName, type Weight } from '../kits/font-files.ts';

/** What the embedded fonts have letters for. */
const PRINTABLE = /^[ -~¡-ÿŒœ‘’“”–—]+$/;

/** Shares of the band's height. */
const GAP = 0.08;
const MARK = { margin: 0.22, width: 1.3, logoHeight: 0.56, nameSize: 0.15, nameGap: 0.06 };

interface PosterSheet {
  title: string;
  picture: Size & { jpeg: Buffer };
  paper: Paper;
  host: string;
  code: string;
  kit?: BrandKit;
  /** The kit's logo, for a light ground. */
  logoPng?: Buffer;
}

/** `size` and `top` are shares of the band's height. */
interface Line {
  text: string;
  font: string;
  colour: string;
  size: number;
  top: number;
}

/** Something in the band, which is drawn once it is known where. */
interface Block {
  width: number;
  draw(left: number): void;
}

/** A story's name is not set in type: no one font has the letters of every name. */
export function drawPosterPdf(t: Translate, sheet: PosterSheet): Promise<Buffer> {
  const { title, picture, paper, host, code, kit } = sheet;
  const { page, picture: frame, band } = printLayout(picture, paper);
  const pdf = new PdfDocument({
    size: [page.width, page.height],
    margin: 0,
    info: {
      Title: title,
      Creator: 'Storylens',
      Producer: 'Storylens',
      ...(kit && { Author: kit.name }),
    },
  });
  pdf.image(picture.jpeg, frame.x, frame.y, { width: frame.width, height: frame.height });

  // Embedded, because a print shop's machine would put any other font in their place.
  const family = kit?.font ?? DEFAULT_DESIGN.font;
  const fontOf = (weight: Weight): string =>
    fontFile(family, 'files', `${latinName(family, weight)}.woff`);
  const strong = { font: fontOf(700), colour: kit ? paletteOf(kit, 'light').primary : 'black' };
  const plain = { font: fontOf(400), colour: 'black' };
  const invitation = t('print.poster.typeCode', 'or go to {host} and enter', {
    host: new URL(host).host,
  });

  const qr = qrBlock(pdf, band, host + storyCodePath(code));
  const mark = markBlocks(pdf, band, sheet, strong);
  const words = textBlock(pdf, band, band.width - widthOf([qr, ...mark]), [
    { ...strong, text: t('print.poster.scan', 'Scan to watch'), size: 0.2, top: 0.07 },
    { ...plain, text: invitation, size: 0.11, top: 0.38 },
    { ...strong, text: code, size: 0.28, top: 0.55 },
  ]);
  drawCentred(band, [qr, words, ...mark]);
  pdf.end();
  return buffer(pdf);
}

function widthOf(blocks: Block[]): number {
  return blocks.reduce((sum, { width }) => sum + width, 0);
}

function drawCentred(band: Area, blocks: Block[]): void {
  let left = band.x + (band.width - widthOf(blocks)) / 2;
  for (const { width, draw } of blocks) {
    draw(left);
    left += width;
  }
}

/** Black under any kit, which every phone can read. */
function qrBlock(pdf: PDFKit.PDFDocument, band: Area, link: string): Block {
  const { size, path } = qrShape(link);
  return {
    width: band.height * (1 + GAP),
    draw: (left) =>
      pdf
        .save()
        .translate(left, band.y)
        .scale(band.height / size)
        .path(path)
        .fill('black')
        .restore(),
  };
}

/** A long line shrinks to fit. */
function textBlock(pdf: PDFKit.PDFDocument, band: Area, room: number, lines: Line[]): Block {
  const measured = lines.map((line) => {
    const width = pdf.font(line.font, line.size * band.height).widthOfString(line.text);
    const shrink = Math.min(1, room / width);
    return { ...line, points: line.size * band.height * shrink, width: width * shrink };
  });
  return {
    width: Math.max(0, ...measured.map(({ width }) => width)),
    draw(left) {
      for (const { text, font, colour, points, top } of measured) {
        // not-a-message: the name of a PDF tag.
        pdf.markContent('Span', { actual: text });
        pdf.font(font, points).fillColor(colour);
        pdf.text(text, left, band.y + top * band.height, { lineBreak: false });
        pdf.endMarkedContent();
      }
    },
  };
}

/** A margin, and the kit's logo above its name, or whichever of the two there is. */
function markBlocks(
  pdf: PDFKit.PDFDocument,
  band: Area,
  { kit, logoPng }: PosterSheet,
  style: Pick<Line, 'font' | 'colour'>,
): Block[] {
  const logo = logoPng && kit?.logo;
  const isNamed = kit && PRINTABLE.test(kit.name) && !(logo && isWordmark(logo));
  if (!logo && !isNamed) return [];

  const side = band.height;
  const scale = logo ? Math.min(MARK.width / logo.width, MARK.logoHeight / logo.height) : 0;
  const [logoWidth, logoHeight] = logo ? [logo.width * scale, logo.height * scale] : [0, 0];
  const nameHeight = isNamed ? MARK.nameSize + 2 * MARK.nameGap : 0;
  const top = (1 - logoHeight - nameHeight) / 2;
  const lines = isNamed
    ? [{ ...style, text: kit.name, size: MARK.nameSize, top: top + logoHeight + MARK.nameGap / 2 }]
    : [];
  const name = textBlock(pdf, band, MARK.width * side, lines);
  const width = Math.max(name.width, logoWidth * side);

  function draw(left: number): void {
    name.draw(left + (width - name.width) / 2);
    if (!logoPng) return;
    const x = left + (width - logoWidth * side) / 2;
    pdf.image(logoPng, x, band.y + top * side, { width: logoWidth * side });
  }
  return [dividerBlock(pdf, band), { width, draw }];
}

function dividerBlock(pdf: PDFKit.PDFDocument, { y, height }: Area): Block {
  const margin = MARK.margin * height;
  return {
    width: 2 * margin,
    draw: (left) =>
      pdf
        .moveTo(left + margin, y + GAP * height)
        .lineTo(left + margin, y + (1 - GAP) * height)
        .lineWidth(0.5)
        .stroke('#cccccc'),
  };
}

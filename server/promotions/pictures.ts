import type { Actor } from '../../sdk/model/accounts/access.ts';
import { MEDIA } from '../../sdk/model/documents/collections.ts';
import { invalidField } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import type { Picture } from '../../sdk/model/promotions/prize.ts';
import type { PromotionWithPrizes } from '../../sdk/model/promotions/promotion.ts';
import { publicAddress } from '../media/media-addresses.ts';
import { holdMedia, releaseMedia } from '../media/media-holders.ts';
import { getOwnMedia } from '../media/media-records.ts';
import type { DocumentReader, Transaction } from '../ports/documents.ts';
import { idFor } from '../secrets.ts';

/** The picture that an edit leaves: no path keeps the present one, and an empty path removes it. */
export async function choosePicture(
  reader: DocumentReader,
  path: string | undefined,
  present: Picture | undefined,
  actor: Actor,
): Promise<Picture | undefined> {
  if (path === undefined) return present;
  if (path === '') return undefined;

  const { status } = await getOwnMedia(reader, path, actor);
  if (status?.state !== 'ready' || status.kind !== 'image') {
    throw invalidField(
      'picturePath',
      msg('error.promotion.pictureNotReady', 'Must be a picture that has been prepared.'),
    );
  }
  return { path, url: status.url, thumbUrl: status.thumbUrl };
}

export function withPublicPicture<Pictured extends { picture?: Picture }>(
  thing: Pictured,
  host: string,
): Pictured {
  const { picture } = thing;
  if (!picture) return thing;
  const url = publicAddress(picture.url, host);
  const thumbUrl = publicAddress(picture.thumbUrl, host);
  return { ...thing, picture: { ...picture, url, thumbUrl } };
}

/** Holds the uploads that a change adds, and releases those that it drops. It reads, then writes. */
export async function updatePictures(
  transaction: Transaction,
  before: PromotionWithPrizes,
  after?: PromotionWithPrizes,
): Promise<void> {
  const had = picturePathsIn(before);
  const has = picturePathsIn(after);
  const changed = [...had, ...has].filter((path) => had.has(path) !== has.has(path));
  const uploads = await Promise.all(changed.map((path) => transaction.get(MEDIA, idFor(path))));

  for (const media of uploads.filter((upload) => upload !== undefined)) {
    const change = has.has(media.path) ? holdMedia : releaseMedia;
    change(transaction, media, before.promotion.id);
  }
}

export function picturePathsIn(content?: PromotionWithPrizes): Set<string> {
  const things = content ? [content.promotion, ...content.prizes] : [];
  return new Set(things.flatMap(({ picture }) => picture?.path ?? []));
}

import type { BrandKit, KitLook, Logo } from '../../sdk/model/kits/brand-kit.ts';
import { kitStyle } from '../../sdk/model/kits/kit-style.ts';
import type { Belongings } from '../accounts/belongings.ts';
import { USERS, type UserRecord } from '../accounts/collections.ts';
import { publicAddress } from '../media/media-addresses.ts';
import type { DocumentReader } from '../ports/documents.ts';

/** The kit that an owner's visitors are shown, as it is stored. A suspended owner shows none. */
export function shownKit(owner: UserRecord | undefined): BrandKit | undefined {
  return owner?.suspended ? undefined : owner?.kit;
}

/** The same, with whole addresses. Its `replyTo` is for mails only. */
export async function readKit(
  reader: DocumentReader,
  ownerId: string,
  host: string,
): Promise<BrandKit | undefined> {
  const kit = shownKit(await reader.get(USERS, ownerId));
  return kit && presentKit(kit, host);
}

/** What an owner is called wherever their name is shown anyway. */
export function publicNameOf(owner: UserRecord): string | undefined {
  return shownKit(owner)?.name ?? owner.name;
}

/** For the replies that widgets fetch. */
export function lookOf(owner: UserRecord | undefined): KitLook | undefined {
  const kit = shownKit(owner);
  return owner && kit && { ownerId: owner.id, style: kitStyle(kit) };
}

export function presentKit({ saveId: _saveId, logo, ...kit }: BrandKit, host: string): BrandKit {
  return { ...kit, logo: logo && { ...presentLogo(logo, host), path: logo.path } };
}

export function presentLogo(logo: Logo, host: string): Logo {
  return {
    width: logo.width,
    height: logo.height,
    url: publicAddress(logo.url, host),
    darkUrl: publicAddress(logo.darkUrl, host),
    solidUrl: publicAddress(logo.solidUrl, host),
    iconUrl: publicAddress(logo.iconUrl, host),
  };
}

export const kitBelongings: Belongings = {
  name: 'brandKits',
  of: 'owner',
  holds: async (ownerId, reader) => (await reader.get(USERS, ownerId))?.kit !== undefined,
  // It has gone with the owner's record, and its logo goes with their files.
  erase: async () => undefined,

  async export(ownerId, { documents, host }) {
    const { kit } = (await documents.get(USERS, ownerId)) ?? {};
    return kit ? [presentKit(kit, host)] : [];
  },
};

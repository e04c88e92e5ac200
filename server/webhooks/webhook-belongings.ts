import type { MadeByMember } from '../../sdk/model/brands/brand.ts';
import { anyIn, type Belongings } from '../accounts/belongings.ts';
import { enqueue } from '../jobs/job.ts';
import type { DocumentReader, DocumentWriter } from '../ports/documents.ts';
import { deliveryJob } from './delivery-job.ts';
import {
  type EndpointKey,
  endpointsOf,
  keyOf,
  presentEndpoint,
  readEndpoints,
} from './webhook-records.ts';

/** Its job finds it gone, and erases its log. */
export function removeEndpoint(writer: DocumentWriter, key: EndpointKey): void {
  writer.delete(endpointsOf(key.ownerId), key.webhookId);
  enqueue(writer, deliveryJob, key);
}

export const webhookBelongings: Belongings = {
  name: 'webhooks',
  of: 'owner',
  holds: anyIn((ownerId) => ({ from: endpointsOf(ownerId) })),

  erase: (ownerId, { documents }) =>
    documents.transact(async (transaction) => {
      const endpoints = await readEndpoints(transaction, ownerId);
      for (const endpoint of endpoints) removeEndpoint(transaction, keyOf(endpoint));
    }),

  export: async (ownerId, { documents }) =>
    (await readEndpoints(documents, ownerId)).map(presentEndpoint),
};

export async function webhooksMadeBy(
  reader: DocumentReader,
  brandId: string,
  userId: string,
): Promise<MadeByMember[]> {
  return (await readEndpoints(reader, brandId))
    .filter(({ madeBy }) => madeBy.includes(userId))
    .map(({ id, url }) => ({ kind: 'webhook', id, name: url }));
}

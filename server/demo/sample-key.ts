import { callOperation } from '../operations/call-operation.ts';
import type { Services } from '../ports/services.ts';
import { SAMPLE_OWNER } from './sample-catalogue.ts';
import { asUser } from './sample-owner.ts';

/** It fills the Developers page. The key itself is thrown away, so nobody can call with it. */
export async function addSampleKey(services: Services, host: string): Promise<void> {
  await asUser(SAMPLE_OWNER.id, services, host, (context) =>
    callOperation('createApiKey', { name: 'Poster import', role: 'editor' }, context),
  );
}

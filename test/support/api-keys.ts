import { createClient } from '../../sdk/index.ts';
import type { Role } from '../../sdk/model/brands/roles.ts';

/** A new key of the owner that `admin` acts for, with a client that has nothing else. */
export async function newKey(admin, role: Role = 'admin', name = 'Import') {
  const made = await admin.apiKeys.create({ name, role });
  return { ...made, client: createClient({ host: admin.backend.host, apiKey: made.key }) };
}

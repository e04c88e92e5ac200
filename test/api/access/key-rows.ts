import { generateId } from '../../../sdk/model/documents/ids.ts';
import { once } from './once.ts';
import { ACCOUNT, none } from './outcomes.ts';

const aKey = () => ({ name: 'Sample', role: 'viewer', saveId: generateId() });

const oneKey = once(async ({ asOwner }) => ({
  id: (await asOwner('createApiKey', aKey())).result.id,
}));

export const operations = {
  createApiKey: [ACCOUNT, aKey],
  listApiKeys: [ACCOUNT, none],
  revokeApiKey: ['401 403 404 200 403 403 403 404', oneKey],
};

export const live = {};

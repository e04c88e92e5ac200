import { releasedEnglish } from '../../sdk/model/messages/former-keys.ts';
import { openOperation } from '../operations/operation.ts';

export const getConfig = openOperation(
  'getConfig',
  async (_input, { config, environment, transcoder, messenger, policy, firebase }) => ({
    ...(await config.read()),
    environment,
    features: policy.features,
    operator: policy.operator,
    quotas: policy.quotas,
    authors: policy.authors,
    videoUnavailable: transcoder.unavailable && releasedEnglish(transcoder.unavailable),
    videoUnavailableReason: transcoder.unavailable,
    channels: (['email', 'phone'] as const).filter((channel) => messenger[channel]),
    outboxPath: policy.outboxPath,
    firebase,
  }),
);

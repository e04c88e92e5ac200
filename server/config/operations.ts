import { openOperation } from '../operations/operation.ts';

export const getConfig = openOperation(
  'getConfig',
  async (_input, { config, environment, transcoder }) => ({
    ...(await config.read()),
    environment,
    videoUnavailable: transcoder.unavailable,
  }),
);

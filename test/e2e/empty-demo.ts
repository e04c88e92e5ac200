import { launchEmptyDemo } from '../support/empty-demo.ts';
import { makeTemporaryFolder } from '../support/folders.ts';
import { startPushService } from '../support/push-service.ts';
import { launchServer } from '../support/server-process.ts';
import { test as base } from './fixtures.ts';

export const test = base.extend({
  /** A test's own demo, without the samples. Its push service, and the browser's, is a stand-in. */
  async emptyDemo({ context }, provide) {
    const [folder, service] = [makeTemporaryFolder(), await startPushService()];
    const env = { STORYLENS_PUSH_SERVICES: service.origin };
    let server = await launchEmptyDemo(folder.path, env);
    const { url } = server;
    const device = service.newDevice();
    await context.addInitScript((address) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => address });
    }, device.address);
    await context.grantPermissions(['notifications'], { origin: url });

    /** Comes back in production mode, which needs no second port. */
    async function restart() {
      await server.stop('SIGKILL');
      server = await launchServer(folder.path, [], { ...env, PORT: new URL(url).port });
    }

    await provide({ url, device, dataFolder: folder.path, restart });
    await server.stop('SIGKILL');
    service.close();
    folder.remove();
  },
});

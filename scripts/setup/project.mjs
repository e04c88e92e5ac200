import { ensureBuild } from './build.mjs';
import { ensureDependencies, ensureSqlite } from './dependencies.mjs';

/** Does whatever is still to do before the server can run. */
export async function ensureProject() {
  await ensureDependencies();
  await Promise.all([ensureSqlite(), ensureBuild()]);
}

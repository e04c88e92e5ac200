export { buildTarget, train } from './own-targets.ts';
export { getScene, getWorldIndex } from './read-scene.ts';

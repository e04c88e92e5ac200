export { deleteCategory, listCategories, saveCategory } from './categories.ts';
export { listMyStories, removeMyStory } from './collection.ts';
export { listCreators } from './creators.ts';
export { updateManifest } from './manifest.ts';
export { getWorld, listWorlds } from './worlds.ts';

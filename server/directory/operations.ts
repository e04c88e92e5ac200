export { deleteCategory, listCategories, saveCategory } from './categories.ts';
export { listCreators } from './creators.ts';

export const lensOperations = {};

export const operations = {};

export const live = {};

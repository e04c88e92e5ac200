export const chatOperations = {};

export const chatLive = {};

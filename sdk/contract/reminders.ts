export const reminderOperations = {};

export const reminderLive = {};

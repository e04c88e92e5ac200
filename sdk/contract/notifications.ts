export const notificationOperations = {};

export const REMINDER_QUERIES = {};

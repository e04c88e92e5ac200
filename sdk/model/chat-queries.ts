export const CHAT_QUERIES = {};

export const CHAT_ROUTES = [] as const;

export const CHAT_POPUP_ROUTES: string[] = [];

export const promotionOperations = {};

export const promotionLive = {};

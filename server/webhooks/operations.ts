export * from './delivery-log.ts';
export * from './endpoints.ts';

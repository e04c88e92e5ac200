export { setMailWanted } from './mail-consent.ts';
export { getNotificationSettings } from './notification-settings.ts';
export { disablePush, enablePush } from './push-devices.ts';

// The column of a shop's customer. It names only what they are let into: whatever else takes a session
// must refuse them, before it looks at the input.

export const OPEN_TO_CUSTOMERS = [
  'signOut',
  'getNotificationSettings',

  'enterPromotion',
  'getStanding',

  'sendMessage',
  'listChats',
  'listMessages',
  'markChatRead',
  'setChatBlocked',
  'reportChat',
  // For a picture in a chat.
  'getMedia',

  'setReminder',
  'changeReminder',
  'cancelReminder',
  'getReminderCalendar',
];

export const LIVE_FOR_CUSTOMERS = [
  'myChats',
  'myUnreadChats',
  'myChatsWith',
  'myChat',
  'myMessages',
  'myUpload',
  'myReminders',
];

/**
 * The `data` of each event that a webhook can be sent, under the event's type. The reference
 * shows each field here as an event, and reads its comment as it does an operation's.
 */
export type WebhookEvents = Record<never, never>;

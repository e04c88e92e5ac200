/** `Dec 25, 2026, 11:59 PM EST`: a deadline means nothing without its zone. */
export function formatZonedTime(time: number, timeZone: string, locale = 'en-US'): string {
  return new Date(time).toLocaleString(locale, {
    month: 'short',
    day: 'numeric',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
    timeZoneName: 'short',
  });
}

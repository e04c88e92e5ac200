/** A fresh page, so that nothing of the account stays in memory for whoever comes next. */
export function leaveAccount(): void {
  location.replace('/');
}

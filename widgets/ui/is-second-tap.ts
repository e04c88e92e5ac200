/** A quick server answers a double tap's first half before the second comes, which then means something else. */
export function isSecondTap({ detail }: { detail: number }): boolean {
  return detail > 1;
}

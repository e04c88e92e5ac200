import { localValue } from '../backend/local-value.ts';

const FLOWS = ['sign-in', 'contact', 'change-email', 'change-phone'] as const;

export function flowKey(host: string, flow: (typeof FLOWS)[number]): string {
  return `storylens:${flow}:${host}`;
}

/** Whoever comes next must not see the addresses that the last person typed. */
export function forgetPendingCodes(host: string): void {
  for (const flow of FLOWS) localValue(flowKey(host, flow)).write(undefined);
}

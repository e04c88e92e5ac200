import { fill, press } from './steps.ts';

/** Fills in the prize card's form, and sends it. */
export async function enterPromotion(): Promise<void> {
  await fill('Your name', 'Sample visitor');
  await press('Enter to win');
}

export async function askForCode(address = 'visitor@example.com'): Promise<void> {
  await fill('Email', address);
  await press('Send code');
}

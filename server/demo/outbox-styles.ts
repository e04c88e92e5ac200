import { DEFAULT_DESIGN } from '../../sdk/model/kits/brand-kit.ts';
import { paletteOf, type Scheme, tintOf } from '../../sdk/model/kits/palette.ts';

function colours(scheme: Scheme): string {
  const palette = paletteOf(DEFAULT_DESIGN, scheme);
  const named = Object.entries({ ...palette, tint: tintOf(palette) });
  return named.map(([name, colour]) => `--${name}: ${colour};`).join(' ');
}

export const OUTBOX_STYLES = `
:root { color-scheme: light dark; ${colours('light')} }
@media (prefers-color-scheme: dark) { :root { ${colours('dark')} } }
* { box-sizing: border-box; margin: 0 }
body { color: var(--text); background: var(--surface); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
a { color: inherit; text-decoration: none }
:focus-visible { outline: 2px solid var(--primary); outline-offset: -2px }
header p, time, small, dt, .empty { color: var(--muted) }

header { display: grid; grid-template-columns: 1fr auto; align-items: center; gap: 0 16px; padding: 12px 20px; border-bottom: 1px solid var(--border) }
h1 { font-size: 20px }
header p { grid-row: 2; font-size: 14px }
.button { grid-area: 1 / 2 / 3; padding: 11px 18px; border-radius: 12px; color: var(--on-primary); background: var(--primary); font-weight: 600 }
.empty { display: grid; place-items: center; padding: 64px 20px }

article { display: flex; flex-direction: column; min-width: 0 }
.about { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; padding: 16px 20px; border-bottom: 1px solid var(--border) }
h2 { flex-basis: 100%; font-size: 18px }
dl { display: flex; flex: 1 1 240px; flex-wrap: wrap; gap: 2px 20px; font-size: 14px }
dt, dd { display: inline }
dt { margin-right: 6px }
.switch { display: flex; border: 1px solid var(--border); border-radius: 12px; overflow: hidden }
.switch a { padding: 11px 16px; font-size: 14px; font-weight: 600 }
.switch [aria-current] { color: var(--primary) }
[aria-current] { background: var(--tint) }
iframe, pre { width: 100%; border: 0; background: var(--background) }
iframe { height: 640px }
pre { padding: 20px; font: 14px/1.6 ui-monospace, monospace; white-space: pre-wrap }

main > nav a { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0 12px; padding: 12px 20px; border-top: 1px solid var(--border) }
main > nav :is(span, small) { grid-column: 1 / 3 }
main > nav :is(strong, small) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
time, small { font-size: 13px }

@media (min-width: 860px) {
  body { display: grid; grid-template-rows: auto minmax(0, 1fr); height: 100dvh }
  main:not(.empty) { display: grid; grid-template: minmax(0, 1fr) / 340px minmax(0, 1fr) }
  main > nav { order: -1; overflow: auto; border-right: 1px solid var(--border) }
  main > nav a:first-child { border-top: 0 }
  iframe, pre { flex: 1; height: auto; overflow: auto }
}`;

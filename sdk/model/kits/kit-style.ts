import { CORNERS, DEFAULT_DESIGN, type KitDesign } from './brand-kit.ts';
import { fontStack } from './fonts.ts';
import { paletteOf } from './palette.ts';

/**
 * The custom properties that `tokens.css` falls back on. Nothing that an owner typed is among
 * them: each value is worked out from numbers, or comes from a table of ours.
 */
export function kitProperties(design: KitDesign): Record<string, string> {
  const { corners, font } = design;
  const [light, dark] = [paletteOf(design, 'light'), paletteOf(design, 'dark')];
  const values = {
    ...light,
    ...Object.fromEntries(Object.entries(dark).map(([name, colour]) => [`dark-${name}`, colour])),
    // A row lies on its page's own ground, which may be light or dark whatever the device says.
    ring: `linear-gradient(45deg,${light.primary},${dark.primary})`,
    // Left alone, some controls are rounder than the default, and Open Sans has several names.
    ...(corners !== DEFAULT_DESIGN.corners && {
      radius: `${CORNERS[corners].outer}px`,
      'control-radius': `${CORNERS[corners].control}px`,
    }),
    ...(font !== DEFAULT_DESIGN.font && { font: fontStack(font) }),
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`--_kit-${name}`, value]),
  );
}

/** The same, as the inside of a style rule. */
export function kitStyle(design: KitDesign): string {
  const properties = Object.entries(kitProperties(design));
  return properties.map(([name, value]) => `${name}:${value}`).join(';');
}

/** What a chat's snippet carries, so that its launcher has the colour before it asks anything. */
export function accentOf(design: KitDesign): string {
  return `${paletteOf(design, 'light').primary} ${paletteOf(design, 'dark').primary}`;
}

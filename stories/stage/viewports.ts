import type { ViewportMap } from 'storybook/viewport';

export const SCREENS = {
  phone: { width: 360, height: 740 },
  desktop: { width: 1280, height: 800 },
};

function stylesOf({ width, height }: typeof SCREENS.phone): { width: string; height: string } {
  return { width: `${width}px`, height: `${height}px` };
}

export const VIEWPORTS: ViewportMap = {
  phone: { name: 'Phone', type: 'mobile', styles: stylesOf(SCREENS.phone) },
  desktop: { name: 'Desktop', type: 'desktop', styles: stylesOf(SCREENS.desktop) },
};

/** For a story's `globals`. */
export const ON_A_PHONE = { viewport: { value: 'phone' } };

import { addons } from 'storybook/manager-api';
import { create, getPreferredColorScheme } from 'storybook/theming';

const base = getPreferredColorScheme();

addons.setConfig({
  // The widgets are tall.
  layout: { panelPosition: 'right' },
  theme: create({
    base,
    brandTitle: 'Storylens',
    colorSecondary: base === 'dark' ? '#8257f0' : '#6d28d9',
  }),
});

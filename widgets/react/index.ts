export { Player, type PlayerProps, Wizard, type WizardProps } from './components.ts';
export { StorylensProvider } from './provider.ts';

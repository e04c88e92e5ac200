/** The oldest browsers that the builds support. Constructed stylesheets set Safari's floor. */
export const BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'];

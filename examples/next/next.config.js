export default {
  // Neither setting is needed for the widgets, so a copy of this app can drop the file.
  // Inside the clone, Next.js would take the clone's lock file for this app's.
  turbopack: { root: import.meta.dirname },
  // A build would otherwise ask npmjs.org about upgrades, whichever registry is configured.
  experimental: { agentUpgrade: false },
};

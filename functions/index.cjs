// Google's libraries otherwise look for a cloud around the emulator.
if (process.env.FUNCTIONS_EMULATOR) process.env.METADATA_SERVER_DETECTION = 'none';

const { createFunctions } = require('storylens/functions');

module.exports = createFunctions({ region: 'us-central1' });

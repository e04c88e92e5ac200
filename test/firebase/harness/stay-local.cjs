// Loaded into every Node process of a Firebase test run, before anything else.

const { appendFileSync } = require('node:fs');
const { Socket } = require('node:net');
const { networkInterfaces } = require('node:os');

process.env.METADATA_SERVER_DETECTION = 'none';
process.env.NO_GCE_CHECK = 'true';

const OWN_ADDRESSES = Object.values(networkInterfaces()).flatMap((addresses) =>
  addresses.map(({ address }) => address),
);

/** The machine that these arguments of `connect` name, unless it is this one. */
function otherMachineIn(args) {
  // Node passes its own calls on as one list.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = typeof first === 'object' ? !first.path && first.host : second;
  if (!host || typeof host !== 'string') return undefined;

  const isLoopback = /^([\w-]+\.)*localhost$|^127(\.\d+){3}$|^::1$|^0\.0\.0\.0$/.test(host);
  return isLoopback || OWN_ADDRESSES.includes(host) ? undefined : host;
}

const { connect } = Socket.prototype;
Socket.prototype.connect = function connectLocally(...args) {
  const host = otherMachineIn(args);
  if (!host) return connect.apply(this, args);

  // Noted too, because a library may swallow the error.
  const refusal = `${process.argv[1]} tried to connect to ${host}.`;
  const { STORYLENS_TEST_REFUSALS } = process.env;
  if (STORYLENS_TEST_REFUSALS) appendFileSync(STORYLENS_TEST_REFUSALS, `${refusal}\n`);
  throw new Error(refusal);
};

module.exports = { otherMachineIn };

/** The file of Firestore's transport, which asks google.com for a picture when a connection fails. */
export const PINGING_FILE = /webchannel_blob_es2018\.js$/;

/**
 * The answer is only logged, but the request breaks a strict policy and tells a third party of the
 * visit. Firestore has no setting for it, so this points it at a small file of our own host.
 * @param {string} code
 */
export function pingOwnHost(code) {
  const google = '"//www.google.com/images/cleardot.gif"';
  if (!code.includes(google))
    throw new Error("Firestore's ping has changed: see firestore-ping.mjs.");
  return code.replace(google, 'import.meta.url.split("/", 3).join("/") + "/embed.js"');
}

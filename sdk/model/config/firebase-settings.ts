/** What a client needs to reach a host's Firebase project. None of it is secret. */
export interface FirebaseSettings {
  /** What `initializeApp` takes. */
  options: {
    /** The project's public web key. */
    apiKey: string;
    /** The project's id. */
    projectId: string;
    /** The web app's id. Without it, clients do not ask Remote Config. */
    appId?: string;
  };
  /** The Firestore database. It is absent for the project's default one. */
  databaseId?: string;
  /** The origins of local emulators, which then stand in for all of Google's services. */
  emulators?: {
    /** The origin of the Auth emulator. */
    auth: string;
    /** The origin of the Firestore emulator. */
    firestore: string;
  };
}

const GOOGLE_ORIGINS = [
  'https://identitytoolkit.googleapis.com',
  'https://securetoken.googleapis.com',
  'https://firestore.googleapis.com',
  'https://firebaseinstallations.googleapis.com',
  'https://firebaseremoteconfig.googleapis.com',
];

/** What a page's content security policy must allow in `connect-src`, beside the host. */
export function firebaseOrigins({ emulators }: Pick<FirebaseSettings, 'emulators'>): string[] {
  return emulators ? [emulators.auth, emulators.firestore] : GOOGLE_ORIGINS;
}

export { refreshSession, signIn } from './sign-in.ts';

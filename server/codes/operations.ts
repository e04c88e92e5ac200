export { confirmChange, sendChangeCode } from './change-codes.ts';
export { confirmContact, sendContactCode } from './contact-codes.ts';
export { sendEmailCode, sendSmsCode, verifyEmailCode, verifySmsCode } from './sign-in-codes.ts';

export {
  createCustomerSecret,
  deleteCustomerSecret,
  getCustomerSettings,
} from './customer-secret.ts';
export { eraseCustomer } from './erase-customer.ts';

import type { PermissionId } from '../../sdk/model/permissions.ts';
import type { Services } from '../ports/services.ts';

/** One kind of thing that a user can have. Each method may be interrupted and run again. */
export interface Belongings {
  /** Its key in the download of a person's data. */
  name: string;
  /** What a partner must have been granted before its guest's things of this kind join an account. */
  permission?: PermissionId;
  /** Absent for what a guest cannot have. */
  handOver?(guestId: string, userId: string, services: Services): Promise<void>;
  erase(userId: string, services: Services): Promise<void>;
  /** Absent for what is of no use outside the server. */
  export?(userId: string, services: Services & { host: string }): Promise<unknown[]>;
}

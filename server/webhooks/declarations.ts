import type { JobType } from '../jobs/job.ts';
import type { Index } from '../ports/documents.ts';
import { deliveryExpiryJob, deliveryJob } from './delivery-job.ts';
import { webhookOffMailJob } from './endpoint-health.ts';
import { webhookQueue } from './webhook-events.ts';
import { DELIVERY_INDEXES } from './webhook-records.ts';

export const WEBHOOK_INDEXES: Index[] = [...DELIVERY_INDEXES, webhookQueue.index];

export const WEBHOOK_JOBS: JobType<unknown>[] = [
  webhookQueue.job,
  deliveryJob,
  deliveryExpiryJob,
  webhookOffMailJob,
];

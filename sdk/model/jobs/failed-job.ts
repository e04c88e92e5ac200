/** Background work that did not succeed, as a manager sees it. It says nothing of any person. */
export interface FailedJob {
  /** The job's id. */
  id: string;
  /** The name of its kind, as in the log. */
  type: string;
  /** Refused for good by its recipient, out of attempts, or still being tried. */
  state: 'refused' | 'exhausted' | 'retrying';
  /** The last error, for whoever runs the server. */
  reason: string;
  /** How many times it has been tried. */
  attempts: number;
  /** When it last failed, in milliseconds since 1970. */
  time: number;
  /** False if its input held personal data, and so was not kept. */
  canRetry: boolean;
}

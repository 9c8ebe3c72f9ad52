import { Refusal } from './kubectl';

const CAUSES: Record<string, string> = {
  Forbidden: 'your account may not read them',
  NotFound: 'the server does not serve them',
};

/** The parts of a cluster that were asked for, and what became of each. */
export class Parts {
  /** Sentences, by the parts' titles. */
  readonly refused = new Map<string, string>();
  /** The server failed at a part that it may well give another time. */
  failed = false;

  /** Whether the part was read to its end. One that the server refuses is recorded, and stops nothing else. */
  async read(title: string, reading: () => Promise<void>): Promise<boolean> {
    try {
      await reading();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failed ||= !CAUSES[error.reason];
      this.refused.set(title, `${title}: ${CAUSES[error.reason] ?? `the server answered with ${error.reason}`}.`);
      return false;
    }
  }
}

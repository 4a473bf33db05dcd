// Where the lab's searches run: in a few workers, which all the labs of a page share.
import type { Remote } from "comlink";
import { freshCore } from "../core/wasm.js";
import { RestartingHost } from "./host.js";
import { LabService } from "./lab-service.js";
import LabWorker from "./lab-worker.js?worker&inline";

/** Each may grow to the whole of a search's memory. */
const MOST_WORKERS = 2;
/** An idle worker saves redoing its work, so it is kept for a few times as long as that took. */
const KEEP = { times: 5, least: 3000, most: 300_000 };
/** How long a lab may hold up printing, and how much of that may go into timing one search again and again. */
const PRINT = { milliseconds: 1000, repeatMilliseconds: 20 };

/** Long work, as a call that is repeated. The call states the whole question, so any worker can take it up. */
export interface Job<Answer> {
  ask(service: LabService | Remote<LabService>): Answer | Promise<Answer>;
  /** Takes the answer to one call, and tells whether to ask again. */
  use(answer: Answer): boolean;
}

interface HeldWorker {
  host: RestartingHost<LabService>;
  isBusy: boolean;
  /** The time that it has worked. */
  milliseconds: number;
}

const holders = new Set<WorkerLease>();
/** In order of arrival. */
const waiting = new Set<WorkerLease>();

/** One lab's use of a worker. It runs one job at a time, and only while the lab is near the screen. */
export class WorkerLease {
  private job: Job<unknown> | undefined;
  private isNearViewport = false;
  private worker: HeldWorker | undefined;
  private expiry: number | undefined;

  constructor(private readonly fail: (error: unknown) => void) {}

  /** Whether an answer is on its way to the job. */
  get isBusy(): boolean {
    return this.job !== undefined && this.worker?.isBusy === true;
  }

  /** Whether other labs have all the workers. */
  get isWaiting(): boolean {
    return waiting.has(this);
  }

  /** Takes the place of any other job, in the same worker. */
  start<Answer>(job: Job<Answer>): void {
    this.job = job;
    this.proceed();
  }

  /** Ends the job, and keeps the worker a while for the next. */
  cancel(): void {
    this.job = undefined;
    this.proceed();
  }

  /** Ends the job, and gives the worker's memory back. */
  release(): void {
    this.job = undefined;
    this.vacate();
  }

  /** Between two jobs: changes the worker for a new one, without going behind the labs that wait. */
  renew(): void {
    this.worker?.host.close();
  }

  setNear(isNearViewport: boolean): void {
    if (isNearViewport === this.isNearViewport) return;
    this.isNearViewport = isNearViewport;
    this.proceed();
  }

  /** Gives the worker up. A job that is not finished will start again in another. */
  vacate(): void {
    this.closeWorker();
    this.proceed();
  }

  /** Printing waits for no worker, so a job that has none gets a moment of this thread. */
  hurry(): void {
    if (!this.job || this.worker) return;
    const deadline = performance.now() + PRINT.milliseconds;
    try {
      const service = new LabService(freshCore(), { repeatMilliseconds: PRINT.repeatMilliseconds });
      while (this.job && !this.worker && performance.now() < deadline) this.deliver(this.job, this.job.ask(service));
    } catch {
      // The job is still to do, and a worker will report its fault.
    }
    this.proceed();
  }

  private proceed(): void {
    if (this.worker?.isBusy) return;
    clearTimeout(this.expiry);
    const { job, worker } = this;
    if (job && this.isNearViewport) {
      if (worker) void this.call(job, worker);
      else waiting.add(this);
    } else {
      waiting.delete(this);
      const keep = Math.min(KEEP.most, Math.max(KEEP.least, KEEP.times * (worker?.milliseconds ?? 0)));
      if (worker) this.expiry = window.setTimeout(() => this.vacate(), keep);
    }
    WorkerLease.admit();
  }

  private static admit(): void {
    for (const lease of waiting) {
      if (holders.size === MOST_WORKERS) [...holders].find(({ worker }) => !worker?.isBusy)?.closeWorker();
      if (holders.size === MOST_WORKERS) return;
      waiting.delete(lease);
      lease.openWorker();
    }
  }

  private openWorker(): void {
    const host = new RestartingHost(
      () => new LabWorker(),
      (core) => new LabService(core),
    );
    this.worker = { host, isBusy: false, milliseconds: 0 };
    holders.add(this);
    if (this.job) void this.call(this.job, this.worker);
  }

  private closeWorker(): void {
    clearTimeout(this.expiry);
    this.worker?.host.close();
    this.worker = undefined;
    holders.delete(this);
  }

  private async call(job: Job<unknown>, worker: HeldWorker): Promise<void> {
    const began = performance.now();
    worker.isBusy = true;
    const [outcome] = await Promise.allSettled([worker.host.call(async (service) => job.ask(service))]);
    if (this.worker !== worker) return;
    worker.milliseconds += performance.now() - began;

    if (outcome.status === "fulfilled") this.deliver(job, outcome.value);
    else if (this.job === job) this.giveUp(outcome.reason);
    worker.isBusy = false;
    this.proceed();
  }

  private deliver(job: Job<unknown>, answer: unknown): void {
    // Using an answer may start the next job.
    if (this.job === job && !job.use(answer) && this.job === job) this.job = undefined;
  }

  private giveUp(error: unknown): void {
    this.release();
    this.fail(error);
  }
}

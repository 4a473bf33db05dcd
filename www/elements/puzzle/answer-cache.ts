// The engine's answers by their question, so that none has to be cleared when the game changes.
import type { Urgency } from "../../workers/engine.js";
import { LatestRequest } from "../latest-request.js";
import type { Question } from "./questions.js";

/** A question, and who waits for its answer. */
export type Need = [Question<unknown>, Urgency];

export interface AnswerListener {
  answered(): void;
  /** A question has become slow, or has stopped being open. */
  changed(): void;
  failed(error: unknown): void;
}

/** Past this many answers the oldest is dropped, to be asked for again if it is still needed. */
const CAPACITY = 500;

export class AnswerCache {
  private readonly known = new Map<string, unknown>();
  private readonly open = new Map<string, { urgency: Urgency; request: LatestRequest }>();

  constructor(private readonly listener: AnswerListener) {}

  get<Answer>({ key }: Question<Answer>): Answer | undefined {
    return this.known.get(key) as Answer | undefined;
  }

  set<Answer>({ key }: Question<Answer>, answer: Answer): void {
    this.known.set(key, answer);
    if (this.known.size > CAPACITY) this.known.delete(this.known.keys().next().value as string);
  }

  isSlow({ key }: Question<unknown>): boolean {
    return this.open.get(key)?.request.isSlow ?? false;
  }

  /** Asks what is needed and not known, and calls off all else. Of a question's needs, the first counts. */
  request(needs: readonly Need[]): void {
    for (const [key, { urgency, request }] of this.open) {
      if (request.isOpen && needs.find(([question]) => question.key === key)?.[1] === urgency) continue;
      request.cancel();
      this.open.delete(key);
    }
    for (const [question, urgency] of needs) {
      if (this.known.has(question.key) || this.open.has(question.key)) continue;
      const request = new LatestRequest(this.listener.changed, this.listener.failed);
      this.open.set(question.key, { urgency, request });
      void request.ask(
        (signal) => question.ask({ signal, urgency }),
        (answer) => {
          this.set(question, answer);
          this.listener.answered();
        },
      );
    }
  }
}

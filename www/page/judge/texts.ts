// The user's texts in the judge view. A replaced text is kept so that it can be restored, and all texts are saved
// in sessionStorage to survive a reload. Each tab has its own, so two tabs never overwrite each other.
import type { Format, TestKind } from "../../generated/core.js";
import { store, stored } from "../storage.js";

export type TextName = "input" | "yours";

/** What test input is generated from. */
export interface TestOptions {
  /** Missing in what an earlier release stored. */
  kind?: TestKind;
  format: Format;
  seed: string | undefined;
}

/** An input and the user's output for it. These field names are stored, so do not rename them. */
export interface Pair {
  input: string;
  yours: string;
  /** The format that the user selected. If undefined, it is detected from the texts. */
  chosen?: Format | undefined;
  /** The earlier input that `yours` belongs to. Set only after the input has been replaced. */
  answered?: string | undefined;
  /** Set if the input was generated, even if edited since. UVa and LightOJ input look alike, so it has the format. */
  made?: (TestOptions & { isEdited: boolean }) | undefined;
  /** Whether the view added spaces at the ends of short rows, which may not be where they were lost. */
  isPadded?: boolean;
}

interface Stored {
  /** The current pair, followed by the replaced pairs, newest first. */
  pairs: Pair[];
  /** Whether some pairs did not fit. */
  isIncomplete?: boolean;
  /** Earlier releases stored one format for all pairs. */
  chosen?: Format;
}

const EMPTY: Pair = { input: "", yours: "" };
/** No browser's sessionStorage holds this many characters. */
const MAX_STORED_LENGTH = 5 << 20;

const lengthOf = ({ input, yours }: Pair): number => input.length + yours.length;

function load(): Stored {
  try {
    const { pairs, chosen, isIncomplete = false } = JSON.parse(stored("judge", "sessionStorage") ?? "") as Stored;
    const valid = pairs.filter((pair) => typeof pair?.input === "string" && typeof pair.yours === "string");
    return { pairs: valid.map((pair) => ({ chosen, ...pair })), isIncomplete };
  } catch {
    return { pairs: [] };
  }
}

function tryToStore(value: Stored): boolean {
  const mayFit = value.pairs.every((pair) => lengthOf(pair) < MAX_STORED_LENGTH);
  return mayFit && store("judge", JSON.stringify(value), "sessionStorage");
}

export class Texts {
  current: Pair;
  /** The replaced pairs, newest first. */
  earlier: Pair[];
  /** Why a reload would lose some texts or, as "lost", that the last reload did. */
  storageProblem: "blocked" | "tooLarge" | "lost" | undefined;

  constructor() {
    const { pairs, isIncomplete } = load();
    [this.current = EMPTY, ...this.earlier] = pairs;
    this.storageProblem = isIncomplete ? "lost" : undefined;
  }

  /** Whether the user's output belongs to an input that has been replaced. */
  get isStale(): boolean {
    return this.current.answered !== undefined;
  }

  /** Changes some fields of the current pair. */
  update(change: Partial<Pair>): void {
    const pair = { ...this.current, ...change };
    // The browser's Undo can bring back a replaced input. Its output is then not stale, and the pair not earlier.
    this.current = pair.answered === pair.input ? { ...pair, answered: undefined } : pair;
    this.earlier = this.earlier.filter(({ input, yours }) => input !== pair.input || yours !== pair.yours);
  }

  edit(name: TextName, text: string): void {
    const { made } = this.current;
    if (name === "yours") this.update({ yours: text, answered: undefined });
    else this.update({ input: text, made: made && { ...made, isEdited: true } });
  }

  /** Replaces a whole text, and keeps the previous pair. `made` is given for test input. */
  replace(name: TextName, text: string, made?: TestOptions): void {
    const { input, yours, answered = input && yours ? input : undefined } = this.current;
    // A stale output has already been kept, with its own input.
    if (name === "input" ? input : yours && !this.isStale) this.earlier.unshift(this.current);
    if (name === "yours") this.edit(name, text);
    else this.update({ input: text, answered, made: made && { ...made, isEdited: false }, isPadded: false });
  }

  /** Replaces both texts, and keeps the previous pair. */
  replaceBoth(pair: Pair): void {
    if (lengthOf(this.current) > 0) this.earlier.unshift(this.current);
    this.current = pair;
    this.update({});
  }

  /** Restores the newest replaced pair. The current pair goes to the end, so repeated calls cycle through all. */
  restore(): void {
    const { current } = this;
    if (current.input || (current.yours && !this.isStale)) this.earlier.push(current);
    this.current = this.earlier.shift() ?? current;
  }

  /** Stores all the pairs or, failing that, each that still fits, from the newest. */
  save(): void {
    const all = [this.current, ...this.earlier];
    this.storageProblem = undefined;
    if (tryToStore({ pairs: all })) return;
    const fits = (pairs: Pair[]): boolean => tryToStore({ pairs, isIncomplete: true });
    // Storing the empty pair also removes the older texts, which a reload would show as if they were the current ones.
    this.storageProblem = fits([EMPTY]) ? "tooLarge" : "blocked";
    const kept = [fits([this.current]) ? this.current : EMPTY];
    for (const pair of this.earlier) if (fits([...kept, pair])) kept.push(pair);
  }
}

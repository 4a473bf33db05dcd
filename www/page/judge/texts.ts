// The user's texts in the judge view. A replaced text is kept so that it can be restored, and all texts are saved
// in sessionStorage to survive a reload.
import type { Format, TestKind } from "../../generated/core.js";

export type TextName = "input" | "yours";

/** What test input is generated from. */
export interface TestOptions {
  /** Missing in what an earlier release stored. */
  kind?: TestKind;
  format: Format;
  seed: string | undefined;
}

/** An input and the user's output for it. These field names are stored in sessionStorage, so do not rename them. */
interface Pair {
  input: string;
  yours: string;
  /** The earlier input that `yours` belongs to. Set only after the input has been replaced. */
  answered?: string | undefined;
  /** Set if the input was generated, even if edited since. UVa and LightOJ input look alike, so it has the format. */
  made?: (TestOptions & { isEdited: boolean }) | undefined;
}

interface Stored {
  /** The current pair, followed by the replaced pairs, newest first. */
  pairs: Pair[];
  chosen: Format | undefined;
}

const KEY = "knights-puzzle-judge";
const EMPTY: Pair = { input: "", yours: "" };
const MAX_REPLACED = 10;
/** No browser's sessionStorage holds this many characters. */
const MAX_STORED_LENGTH = 5 << 20;

/** Each tab has its own session storage, so two tabs never overwrite each other. */
function load(): Stored {
  try {
    const { pairs, chosen } = JSON.parse(sessionStorage.getItem(KEY) ?? "") as Stored;
    return {
      pairs: pairs.filter(({ input, yours }) => typeof input === "string" && typeof yours === "string"),
      chosen,
    };
  } catch {
    return { pairs: [], chosen: undefined };
  }
}

function isUneditedTestInput({ made }: Pair): boolean {
  return made?.isEdited === false;
}

export class Texts {
  /** The format that the user selected. If undefined, it is detected from the input. */
  chosen: Format | undefined;
  /** Whether the texts could not be saved, because they are too long or storage is blocked. */
  isUnsaved = false;

  private pair: Pair;
  private replaced: Pair[];

  constructor() {
    const { pairs, chosen } = load();
    [this.pair = EMPTY, ...this.replaced] = pairs;
    this.chosen = chosen;
  }

  get input(): string {
    return this.pair.input;
  }

  get yours(): string {
    return this.pair.yours;
  }

  /** The selected format, or else the format that the input was generated in. */
  get format(): Format | undefined {
    return this.chosen ?? this.pair.made?.format;
  }

  /** The seed that generated the input, unless the input has been edited since. */
  get seed(): string | undefined {
    return this.pair.made?.isEdited ? undefined : this.pair.made?.seed;
  }

  /** If the input is unedited test input for another format than the selected one, the options to generate it again. */
  get optionsToRegenerate(): TestOptions | undefined {
    const { made } = this.pair;
    if (!made?.kind || made.isEdited || !this.chosen || this.chosen === made.format) return undefined;
    return { kind: made.kind, format: this.chosen, seed: made.seed };
  }

  /** Whether the user's output belongs to an input that has been replaced. */
  get isStale(): boolean {
    return this.pair.answered !== undefined;
  }

  get canRestore(): boolean {
    return this.replaced.length > 0;
  }

  edit(name: TextName, text: string): void {
    const { made } = this.pair;
    if (name === "yours") this.setCurrent({ ...this.pair, yours: text, answered: undefined });
    else this.setCurrent({ ...this.pair, input: text, made: made && { ...made, isEdited: true } });
  }

  /** Replaces a whole text, and keeps the previous pair so that it can be restored. */
  replace(name: TextName, text: string, made?: TestOptions): void {
    if (this.pair[name] !== "" && this.input !== "") this.setAside();
    if (name === "yours") this.edit(name, text);
    else this.setInput(text, made);
  }

  /** Changes the input without keeping the previous one. The user's output becomes stale. */
  setInput(input: string, made: TestOptions | undefined): void {
    const { pair } = this;
    const answered = pair.answered ?? (pair.yours !== "" && pair.input !== "" ? pair.input : undefined);
    this.setCurrent({ input, yours: pair.yours, answered, made: made && { ...made, isEdited: false } });
  }

  /** Treats a stale output as belonging to the current input. */
  acceptOutput(): void {
    this.edit("yours", this.yours);
  }

  /** Restores the newest replaced pair. The current pair goes to the end, so repeated calls cycle through all. */
  restore(): void {
    const { pair } = this;
    const earlier = this.replaced.shift();
    if (pair.input !== "" || (pair.yours !== "" && !this.isStale)) this.replaced.push(pair);
    if (earlier) this.setCurrent(earlier);
  }

  save(): void {
    const fits = ({ input, yours }: Pair): boolean => input.length + yours.length < MAX_STORED_LENGTH;
    const pairs = [fits(this.pair) ? this.pair : EMPTY, ...this.replaced.filter(fits)];
    // If storage is full, drop the oldest pairs. Store even an empty list, so a reload cannot show an older text.
    while (!this.store(pairs) && pairs.length > 0) pairs.pop();
    this.isUnsaved = pairs[0] !== this.pair && this.input + this.yours !== "";
  }

  private setAside(): void {
    // Keep one entry per input. Otherwise pasting many outputs would evict every other input.
    const older = this.replaced.filter(({ input }) => input !== this.input);
    // Evict test input first, so that generating many cannot evict the user's own text.
    const evicted = older.length < MAX_REPLACED ? undefined : (older.findLast(isUneditedTestInput) ?? older.at(-1));
    this.replaced = [this.pair, ...older.filter((pair) => pair !== evicted)];
  }

  private store(pairs: Pair[]): boolean {
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ pairs, chosen: this.chosen } satisfies Stored));
      return true;
    } catch {
      return false;
    }
  }

  /** The browser's Undo can restore a replaced text, so this also clears its stale mark and its `replaced` entry. */
  private setCurrent(pair: Pair): void {
    this.pair = { ...pair, answered: pair.answered === pair.input ? undefined : pair.answered };
    this.replaced = this.replaced.filter(({ input, yours }) => input !== pair.input || yours !== pair.yours);
  }
}

// The interface's strings are in this folder, one file for each part, so that a script bundles only those it uses.

export type Language = "en" | "zh";

/** A part's strings in every language. English fixes the shape, so a missing translation is a type error. */
export function translated<Strings>(en: Strings, zh: NoInfer<Strings>): Record<Language, Strings> {
  return { en, zh };
}

/** The language for a tag such as `zh-CN`. */
export function languageOf(tag: string): Language {
  return /^zh\b/i.test(tag) ? "zh" : "en";
}

/** An English count with its noun: "1 move", "1,200 moves". */
export function counted(count: number, noun: string): string {
  // `toLocaleString` would load the locale's data, which delays the first board on a phone.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins the sentences that are present. In English each is followed by a space, so that more text can follow. */
export function joinSentences(sentences: (string | false | undefined)[], language: Language): string {
  return sentences.map((sentence) => (sentence ? sentence + (language === "zh" ? "" : " ") : "")).join("");
}

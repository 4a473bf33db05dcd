// Adds to the style elements of index.html those rules of the real style sheets that can apply to its markup.
import { basename } from "node:path";
import { bundle, type Selector, transform } from "lightningcss";

/** The placeholder has its own tag, so that it is not upgraded when the real element is defined. */
const TAGS = { real: "knights-puzzle", placeholder: "puzzle-placeholder" };
/** Names that are not in the markup, but in the page as www/page/load.ts leaves it. */
const ALSO_PRESENT = [TAGS.real, "data-theme", "data-loading"];

function canMatch(selector: Selector, names: Set<string>): boolean {
  return selector.every((part) => {
    if (part.type === "pseudo-element") return part.kind === "before";
    if (part.type !== "pseudo-class") return !("name" in part) || names.has(part.name);
    if (part.kind === "is" || part.kind === "where") return part.selectors.some((inner) => canMatch(inner, names));
    if (part.kind === "host") return !part.selectors;
    return !/hover|focus|active/.test(part.kind);
  });
}

function usedRules(files: string[], names: Set<string>): string {
  const code = Buffer.concat(files.map((file) => bundle({ filename: `www/${file}` }).code));
  const used = transform({
    filename: "placeholder.css",
    code,
    visitor: {
      Url: (url) => ({ ...url, url: basename(url.url) }),
      Rule: {
        style: ({ value }) => (value.selectors.some((selector) => canMatch(selector, names)) ? undefined : []),
        keyframes: () => [],
      },
    },
  });
  // A second pass also drops the at-rules that are now empty.
  const minified = transform({ filename: "placeholder.css", code: used.code, minify: true }).code.toString();
  return minified.replace(new RegExp(`(?<![\\w-])${TAGS.real}(?![\\w-])`, "g"), TAGS.placeholder);
}

export function withPlaceholderStyles(page: string): string {
  const tags = page.replace(/ data-from=".*?"/g, "").match(/<\w[^>]*>/g) ?? [];
  const names = new Set([...ALSO_PRESENT, ...(tags.join().match(/[\w-]+/g) ?? [])]);
  return page.replace(
    /<style data-from="(.*?)">/g,
    (_, files: string) => `<style>${usedRules(files.split(" "), names)}`,
  );
}

// Rewrites a script so that it survives being pasted between script tags, into HTML, Markdown or a generator's template.
import { parseSync, Visitor } from "vite";

/** Characters to escape inside string, template and regex literals. */
const IN_LITERALS = new RegExp(
  [
    // A host page may be in any encoding. And on one line, a script has no blank line to end a Markdown block.
    /[^ -~]/,
    // Markdown, WordPress and servers all act on tags, even inside a script.
    /</,
    // Nunjucks, Liquid and Go templates open a tag with {{, {% or {#.
    /(?<=\{)[{%#]/,
    // A feed's CDATA ends at ]]>.
    /(?<=\]\])>/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** WordPress takes everything from < to the next > for a tag, and rewrites each & in it. This comment ends the tag. */
const TAG_END = "/*>*/";

/** Breaks up the same sequences outside literals. */
function separated(code: string): string {
  return code.replace(/<+=?/g, `$&${TAG_END}`).replace(/(?<=\{)(?=[{#])|(?<=\]\])(?=>)/g, " ");
}

function escaped(unit: string): string {
  return unit === "\n" ? "\\n" : `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

type Literal = { start: number; end: number; regex?: unknown };

function escapedLiteral(code: string, { start, end, regex }: Literal): string {
  const text = code.slice(start, end).replace(IN_LITERALS, escaped);
  if (!regex) return text;
  // In (?<, \k< and \<, the < is syntax and cannot be escaped.
  const restored = text.replace(/(?<=\(\?|\\k?)\\u003c/g, "<");
  return restored === text ? text : restored + TAG_END;
}

/** The ranges of the string, regex and template literals, in order. */
function literalsOf(code: string): Literal[] {
  const { program, errors } = parseSync("script.js", code);
  if (errors[0]) throw new Error(`The bundle cannot be parsed: ${errors[0].message}`);
  const literals: Literal[] = [];
  const collect = (node: Literal): void => void literals.push(node);
  new Visitor({ Literal: collect, TemplateElement: collect }).visit(program);
  return literals.sort((a, b) => a.start - b.start);
}

/** `code` must be minified, so that it has no comments, and must not read a template's raw text. */
export function pasteable(code: string): string {
  let result = "";
  let done = 0;
  for (const literal of literalsOf(code)) {
    result += separated(code.slice(done, literal.start)) + escapedLiteral(code, literal);
    done = literal.end;
  }
  return result + separated(code.slice(done));
}

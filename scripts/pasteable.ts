// Rewrites a script so that it survives being pasted between script tags, into HTML, Markdown or a generator's template.
import { parseSync, Visitor } from "vite";

/** Characters to escape inside string, template and regex literals. */
const IN_LITERALS = new RegExp(
  [
    // A host page may be in any encoding. And on one line, a script has no blank line to end a Markdown block.
    /[^ -~]/,
    // </pre>, </style> and </textarea> end a Markdown block as </script> does, and servers insert code before </body>.
    /<(?=\/[a-z]|!--|script)/,
    // Nunjucks, Liquid and Go templates open a tag with {{, {% or {#.
    /(?<=\{)[{%#]/,
    // A feed's CDATA ends at ]]>.
    /(?<=\]\])>/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

/** The same sequences outside literals, where inserting a space breaks them up. */
const IN_CODE = /(?<=<)(?=\/[a-z]|!--|script)|(?<=\{)(?=[{#])|(?<=\]\])(?=>)/gi;

function escaped(unit: string): string {
  return unit === "\n" ? "\\n" : `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The ranges of the string, regex and template literals, in order. */
function literalsOf(code: string): { start: number; end: number }[] {
  const { program, errors } = parseSync("script.js", code);
  if (errors[0]) throw new Error(`The bundle cannot be parsed: ${errors[0].message}`);
  const literals: { start: number; end: number }[] = [];
  const collect = (node: { start: number; end: number }): void => void literals.push(node);
  new Visitor({ Literal: collect, TemplateElement: collect }).visit(program);
  return literals.sort((a, b) => a.start - b.start);
}

/** `code` must be minified, so that it has no comments, and must not read a template's raw text. */
export function pasteable(code: string): string {
  let result = "";
  let done = 0;
  for (const { start, end } of literalsOf(code)) {
    result += code.slice(done, start).replace(IN_CODE, " ") + code.slice(start, end).replace(IN_LITERALS, escaped);
    done = end;
  }
  return result + code.slice(done).replace(IN_CODE, " ");
}

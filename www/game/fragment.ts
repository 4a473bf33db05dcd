// The `name=value&…` fields of a link's fragment.

export type Fields = Record<string, string | undefined>;

export function readFragment(fragment: string): Fields {
  return Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, "")));
}

/**
 * The fragment for these fields, with its `#`. Markdown and chat apps eat `*` and a final `_`, so the empty square
 * is spelled `_` and never comes last.
 */
export function writeFragment(fields: Fields): string {
  const { view, ...rest } = fields;
  const encode = (value: string): string => encodeURIComponent(value).replaceAll("%2F", "/").replaceAll("*", "_");
  const pairs = Object.entries(rest).flatMap(([name, value]) =>
    value === undefined ? [] : [`${encode(name)}=${encode(value)}`],
  );
  if (view !== undefined || pairs.at(-1)?.endsWith("_")) pairs.push(`view=${encode(view ?? "play")}`);
  return `#${pairs.join("&")}`;
}

// What a release must agree on, and its entry in the changelog.

interface Release {
  /** The version in package.json. */
  version: string;
  cargoToml: string;
  changelog: string;
  tag?: string | undefined;
}

/** The changelog's entry for the version. Throws if it has none, or if the crate or the tag has another version. */
export function releaseNotes({ version, cargoToml, changelog, tag }: Release): string {
  const crateVersion = cargoToml.match(/^version = "(.*)"/m)?.[1];
  if (crateVersion !== version) throw new Error(`Cargo.toml has version ${crateVersion}, and package.json ${version}.`);
  if (tag && tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
  const entry = changelog
    .split(/^## /m)
    .slice(1)
    .find((section) => section.split(/\s/)[0] === version);
  const notes = entry?.replace(/.*/, "").trim();
  if (!notes) throw new Error(`CHANGELOG.md has no entry under the heading "## ${version}".`);
  return `${notes}\n`;
}

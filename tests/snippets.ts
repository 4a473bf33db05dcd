import { embedStrings } from "../www/locales/embed.js";

/** A snippet's fallback, as the Embed dialog writes it on a public site. */
export const FALLBACK = { ...embedStrings.en.fallback, href: "https://example.org/#board=_0110&goal=0011_&view=embed" };

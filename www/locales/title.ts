// The site's name. It is apart from the site's other strings, which an iframe's script leaves out.
import { translated } from "./language.js";

export const siteTitle = translated("Knights puzzle", "骑士谜题");

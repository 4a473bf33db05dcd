// The Embed button's name. It is apart from embed.ts because the button loads before the dialog.
import { translated } from "./language.js";

export const embedLabel = translated("Embed", "嵌入");

// The links at the foot of the site.
import { translated } from "./language.js";

export const footerStrings = translated(
  {
    quickStart: "Quick start",
    manual: "Manual",
    example: "An example blog post",
    offline: "Download this site as one file",
  },
  {
    quickStart: "快速入门",
    manual: "使用手册（英文）",
    example: "示例博客文章",
    offline: "把整个网站下载为一个文件",
  },
);

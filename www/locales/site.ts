// The site's header, footer and shared controls.
import { translated } from "./language.js";

export const siteStrings = translated(
  {
    navigation: "Views",
    views: { play: "Play", judge: "Judge", search: "Search lab" },
    otherLanguage: "中文",
    switchTheme: { light: "Switch to the dark theme", dark: "Switch to the light theme" },
    unknownView: (name: string) => `This link asks for a view "${name}" that does not exist, so here is the board.`,
    cannotSave: "The site cannot save: this browser's storage is full or blocked. Copy a link to keep a game.",
    dismiss: "Dismiss",
    copied: "Copied",
    copyFailed: "The browser did not allow copying",
    close: "Close",
    embed: "Embed",
    quickStart: "Quick start",
    manual: "Manual",
    example: "An example blog post",
    offline: "Download this site as one file",
  },
  {
    navigation: "视图",
    views: { play: "解谜", judge: "评测", search: "搜索实验室" },
    otherLanguage: "English",
    switchTheme: { light: "切换到深色主题", dark: "切换到浅色主题" },
    unknownView: (name) => `链接指向的视图“${name}”不存在，因此显示棋盘。`,
    cannotSave: "无法保存：浏览器的存储空间已满或被禁用。要保留一局棋，请复制它的链接。",
    dismiss: "知道了",
    copied: "已复制",
    copyFailed: "浏览器拒绝了复制",
    close: "关闭",
    embed: "嵌入",
    quickStart: "快速入门",
    manual: "使用手册（英文）",
    example: "示例博客文章",
    offline: "把整个网站下载为一个文件",
  },
);

// `npm start`: builds the site and serves it on loopback.
import { preview } from "vite";
import "./build.js";

const server = await preview({
  configFile: false,
  appType: "mpa",
  build: { outDir: "dist/site" },
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
});
console.log(`\nOpen ${server.resolvedUrls?.local[0]} in a browser. Ctrl+C stops the server.`);

// sw.js: serves the site from a cache, which changes from one version to the next only when all the files have arrived.
import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build defines this. */
declare const SITE_FILES: PrecacheEntry[];
declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// Otherwise a tab that is never closed would block every update. An open tab has already loaded all of its code.
void self.skipWaiting();
clientsClaim();

/**
 * Moves a test from `npm test` to `npm run test:slow`: `test("…", slow, …)`. Playwright reads the tag, and Node's
 * runner the reason to skip. In Rust, write `#[ignore = "slow"]`.
 */
export const slow = { tag: "@slow", skip: process.env.KNIGHTS_SUITE === "quick" && "runs in `npm run test:slow`" };

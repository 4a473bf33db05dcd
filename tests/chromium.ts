export const CHROMIUM = {
  executablePath: process.env.KNIGHTS_CHROMIUM,
  // No test needs the network, so the browser gets none.
  args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

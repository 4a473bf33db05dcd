// Firefox and WebKit behind the same few calls. Playwright can drive neither as a system installs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** Retries until `attempt` returns a value, for up to a minute. */
export async function eventually(what, attempt) {
  let last = "";
  for (let tries = 0; tries < 600; tries++) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      last = error.message;
    }
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}. ${last}`);
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.KNIGHTS_FIREFOX,
    defaultViewport: { width: 1100, height: 900 },
    timeout: 120_000,
    // No test needs the network, so the browser is kept from looking for it.
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "toolkit.telemetry.enabled": false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export async function webkit() {
  const screen = spawn(
    process.env.KNIGHTS_XVFB,
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const display = String((await once(screen.stdout, "data"))[0]).trim();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn(process.env.KNIGHTS_WEBKIT_DRIVER, [`--port=${port}`, "--host=127.0.0.1"], {
    env,
    stdio: "ignore",
  });
  const stop = () => {
    driver.kill();
    screen.kill();
  };

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await eventually("WebKit's driver", () => call("GET", "/status"));
    const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    await call("POST", `${session}/window/rect`, { width: 1100, height: 950 });
    const press = (x, y) => [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return {
      goto: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (expression) => call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        call("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: press(x, y) }] }),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

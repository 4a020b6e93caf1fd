// Starts the browser that BROWSER names, "chrome" or "firefox", from the program at BROWSER_PATH.

import puppeteer from "puppeteer-core";

/** Puppeteer's defaults turn off updates and telemetry. These turn off other background calls. */
const offline = {
  chrome: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
  firefox: {
    "browser.region.update.enabled": false,
    "dom.push.connection.enabled": false,
    "media.gmp-manager.updateEnabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
  },
};

/**
 * The colour scheme and reduced motion are set here, as Firefox cannot emulate them for one page.
 * @param {"light" | "dark"} scheme
 */
export function launch(scheme) {
  const executablePath = process.env.BROWSER_PATH;
  const schemeCode = scheme === "dark" ? 0 : 1;
  if (process.env.BROWSER === "firefox") {
    const extraPrefsFirefox = {
      ...offline.firefox,
      "dom.w3c_touch_events.enabled": 1,
      "layout.css.prefers-color-scheme.content-override": schemeCode,
      "ui.prefersReducedMotion": 1,
      "ui.useOverlayScrollbars": 1,
    };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = [
    ...offline.chrome,
    "--disable-gpu",
    "--force-prefers-reduced-motion",
    `--blink-settings=preferredColorScheme=${schemeCode}`,
    // Chromium's sandbox does not start for root.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  return puppeteer.launch({ browser: "chrome", executablePath, args });
}

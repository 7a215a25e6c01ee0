import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const desk = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export default defineConfig({
  testMatch: "*.spec.js",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 40_000 },
  reporter: "dot",
  forbidOnly: true,
  use: { launchOptions },
  // Every test runs on a phone, where the page has least room. Those that depend on the pointer, on a wide screen or on
  // how the solver is reached have the tag @everywhere, and run on the other size and host too.
  projects: [
    { name: "server, phone", use: { ...phone, backend: "server" } },
    { name: "site, desk", use: { ...desk, backend: "site" }, grep: /@everywhere/ },
  ],
});

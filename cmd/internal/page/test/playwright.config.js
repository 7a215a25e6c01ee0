import { defineConfig } from "@playwright/test";

const sizes = {
  desk: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
};

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 40_000 },
  reporter: "dot",
  forbidOnly: true,
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
  projects: ["server", "site"].flatMap((backend) =>
    Object.entries(sizes).map(([size, use]) => ({ name: `${backend}, ${size}`, use: { ...use, backend } }))),
});

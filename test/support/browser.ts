import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'chromium.exe'].map((name) => join(folder, name)));

/** Undefined where there is no Chromium: use it in `describe.skipIf`. */
export const CHROMIUM = process.env.TOOLGRADE_CHROMIUM || onPath.find((path) => existsSync(path));

/** The flags keep the browser from contacting anyone by itself. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}

/** One line for each element that breaks an axe-core rule. It works under any content policy. */
export async function accessibilityViolations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

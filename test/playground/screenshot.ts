import { fileURLToPath } from 'node:url';
import { startPlayground } from './browser.ts';

const { browser, url, close } = await startPlayground();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 830 } });
  await page.goto(
    `${url}#lang=de&subjectNumber=plural&objectAdjective=none&object=apple&tense=past&negated=yes&verb=find`,
  );
  await page.locator('.arcs').waitFor();
  await page.evaluate('document.fonts.ready');
  const footer = await page.locator('footer').boundingBox();
  await page.screenshot({
    path: fileURLToPath(new URL('../../docs/playground.png', import.meta.url)),
    fullPage: true,
    clip: { x: 0, y: 0, width: 1200, height: footer.y },
  });
} finally {
  await close();
}

import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { executablePath, NO_BROWSER, startPlayground } from './browser.ts';

const PATIENCE = { timeout: 60_000 };
const TABS = ['sentence', 'tree', 'conllu', 'frame', 'i18next'];
const VIEWS = ['tree', 'stages', 'paradigm', 'conllu'];
const canRun = Boolean(executablePath || process.env.CI);

describe('the playground in Chromium', () => {
  let playground: Awaited<ReturnType<typeof startPlayground>>;
  let page: Page;
  let complaints: string[];
  let fetched: string[];

  beforeAll(async () => {
    if (canRun) playground = await startPlayground();
  }, 300_000);
  afterAll(() => playground?.close(), PATIENCE.timeout);

  beforeEach(async ({ skip }) => {
    skip(!canRun, NO_BROWSER);
    page = await playground.browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    page.setDefaultTimeout(PATIENCE.timeout);
    complaints = [];
    fetched = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('request', (request) => fetched.push(request.url()));
  }, PATIENCE.timeout);

  afterEach(async () => {
    if (!page) return;
    await page.close();
    expect(complaints).toEqual([]);
    expect(fetched.filter((url) => !url.startsWith(playground.url))).toEqual([]);
  }, PATIENCE.timeout);

  async function open(parameters = {}) {
    await page.goto('about:blank');
    await page.goto(`${playground.url}#${new URLSearchParams(parameters)}`);
    await page.locator('[aria-busy=false]').waitFor();
  }

  const eventually = (read) => expect.poll(read, PATIENCE);
  const texts = (selector) => eventually(() => page.locator(selector).allTextContents());
  const tab = (name) => page.getByRole('tab', { name, exact: true });
  const editor = (name) => page.getByRole('textbox', { name });
  const choose = (text) => page.locator('label').getByText(text, { exact: true }).click();

  it('changes a sentence in five languages, and keeps it in the URL', async () => {
    await open();
    await choose('past');
    await choose('passive');
    await page.getByLabel("Object's number").selectOption('plural');
    const sentences = [
      'White horses were bought by the woman.',
      'Des chevaux blancs ont été achetés par la femme.',
      'Weiße Pferde wurden von der Frau gekauft.',
      expect.stringContaining('avalos brancos foram comprados pela mulher.'),
      'Żwiemel bojod ġew mixtrija mill-mara.',
    ];
    await texts('.sentence').toEqual(sentences);

    const link = `${playground.url}#objectNumber=plural&tense=past&passive=yes`;
    await eventually(() => page.url()).toBe(link);
    await page.getByRole('button', { name: 'Copy link' }).click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    await page.reload();
    await texts('.sentence').toEqual(sentences);
  });

  it('shows the tree, the stages and a paradigm of the chosen language', async () => {
    await open();
    await choose('Deutsch');
    await texts('.arcs text').toEqual(expect.arrayContaining(['nsubj', 'weißes', 'ADJ']));
    await tab('Stages').click();
    await texts('.stages code').toContain('form=weißes');
    await tab('Paradigm').click();
    await texts('.paradigm tr:has(mark)').toEqual(['3 Singkauft']);
    await editor('Any word').fill('Maus');
    await texts('.paradigm td').toContain('Mäusen');
    await tab('As CoNLL-U').click();
    await texts('.columns td').toContain('# text = Die Frau kauft ein weißes Pferd.');
  });

  it('edits a phrase tree, and marks a fault at its place', async () => {
    await open({ lang: 'fr', negated: 'yes' });
    await page.getByRole('button', { name: 'Edit this as a phrase tree' }).click();
    await texts('.sentence').toEqual(["La femme n'achète pas de cheval blanc."]);
    await editor('Tree').fill('{"type": "np", "head": "arbre", "det": "the"}');
    await texts('.cm-lintRange-error').toEqual(['"the"']);
    await page.getByRole('button', { name: /^det: "the" is not one of/ }).click();
    await page.keyboard.insertText('"this"');
    await texts('.sentence').toEqual(['cet arbre']);
    await texts('.fault, .cm-lintRange-error').toEqual([]);
    await page.getByRole('button', { name: 'Back to the example' }).click();
    await texts('.sentence').toEqual(["Cet étudiant achètera la petite maison que j'ai choisie."]);
  });

  it('draws each sentence of a document', async () => {
    const items = ['rain', 'snow'].map((verb) => ({ type: 'clause', verb, emphasis: verb === 'snow' }));
    await open({ tab: 'tree', tree: JSON.stringify({ type: 'paragraph', items }) });
    await texts('.sentence em').toContain('snows');
    await texts('.arcs').toEqual([expect.stringContaining('rains'), expect.stringContaining('snows')]);
  });

  it('fetches a language, the editor and a model only when they are needed', async () => {
    const everything = async () => (await Promise.all(fetched.map(async (url) => (await fetch(url)).text()))).join('');
    const hasFrench = async () => (await everything()).includes('est-ce');
    await open({ tab: 'conllu', order: 'rules' });
    await editor('Sentences').waitFor();
    expect(await hasFrench()).toBe(false);
    await choose('Français');
    await texts('.sentence').toEqual(["L'étudiant voit les beaux chevaux."]);
    expect(await hasFrench()).toBe(true);

    const files = (name) => fetched.filter((url) => url.includes(`/${name}-`)).length;
    expect(files('model')).toBe(0);
    await choose('learned model');
    await eventually(() => files('model')).toBeGreaterThan(0);
    await page.locator('[aria-busy=false]').waitFor();

    expect(files('codemirror')).toBe(1);
    fetched.length = 0;
    await open();
    expect(['codemirror', 'model', 'ngrams'].map(files)).toEqual([0, 0, 0]);
  });

  it('says so when a model cannot be fetched', async () => {
    await page.route('**/model-*', (route) => route.abort());
    await open({ tab: 'conllu' });
    await texts('[role=alert]').toEqual([expect.stringContaining('Reloading the page may help')]);
    await choose('rules only');
    await texts('.sentence').toEqual(['The student sees the beautiful horses.']);
    complaints = complaints.filter((complaint) => !complaint.includes('ERR_FAILED'));
  });

  it('ranks the sentences of a frame', async () => {
    await open({ tab: 'frame', frame: '(s / (*OR* sleep snore) :agent (m / "Mary") :tense past)' });
    const sentences = await page.locator('.sentence').allTextContents();
    expect(sentences.toSorted()).toEqual(['Mary slept.', 'Mary snored.']);
    const [best, next] = (await page.locator('.score').allTextContents()).map((score) => +score.replace('−', '-'));
    expect(best).toBeGreaterThanOrEqual(next);
    await choose('2');
    await texts('.arcs text').toContain(sentences[1].slice('Mary '.length, -1));
  });

  it('fills an i18next message', async () => {
    await open({ tab: 'i18next', lang: 'fr' });
    await editor('Message').fill('Voir [[le {{item}}]].');
    await editor('Values').fill('[{"item": "image"}, {"item": "page"}]');
    await texts('.sentence').toEqual(["Voir l'image.", 'Voir la page.']);
  });

  it('works by keyboard', async () => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await open();
    await page.getByLabel("Object's number").focus();
    await press('Tab', 'ArrowRight', 'Tab', 'Tab', 'Space');
    await texts('.sentence').toContain('The woman did not buy a white horse.');
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'Tab', 'ArrowRight');
    await texts('.stages code').toContain('form=acheté');

    await tab('Five languages').focus();
    await press('ArrowRight');
    await editor('Tree').waitFor();
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await press('Tab', 'Tab');
    expect(await focused()).toBe('Tree');
    await press('Tab');
    expect(await focused()).toBe('Stages');
  });

  it('fits a phone, in light and in dark', async () => {
    await page.setViewportSize({ width: 340, height: 700 });
    for (const [i, tab] of TABS.entries()) {
      await open({ tab, lang: 'de', order: 'rules', view: VIEWS[i] ?? 'tree' });
      if (tab !== 'sentence') await page.locator('.cm-content').first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(340);
    }
    const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await red()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await red()).toBeLessThan(50);
  });

  it("keeps a URL's text as text", async () => {
    const markup = '"></svg><b>bold</b>';
    const tree = JSON.stringify({ type: 'np', head: markup, link: '/elsewhere' });
    const conllu = `# <b>\n1\t_\t${markup}\tNOUN\t<b>\tNumber=Sing\t0\troot\t_\t<b>`;
    for (const parameters of [
      ...VIEWS.map((view) => ({ tab: 'tree', tree, view })),
      ...['tree', 'conllu'].map((view) => ({ tab: 'conllu', order: 'rules', conllu, view })),
      { tab: 'tree', tree: JSON.stringify({ type: markup }) },
      { tab: 'i18next', message: `${markup} [[a {{item}}]]`, values: JSON.stringify({ item: markup }) },
      { view: 'paradigm', word: markup },
    ]) {
      await open(parameters);
      expect(await page.locator('.output, .inspector, .faults').allTextContents()).toContainEqual(
        expect.stringContaining('<b>bold'),
      );
      expect(await page.locator('main :is(b, a)').count()).toBe(0);
    }
  });

  it('credits the data and the libraries', async () => {
    await open({ tab: 'tree' });
    await page.getByText('Sources and licences').click();
    await texts('.notices h2').toEqual(
      expect.arrayContaining(['en', 'fr', 'de', 'pt-br', 'mt'].map((name) => `@kelma/${name}`)),
    );
    const href = await page.getByRole('link', { name: /libraries and fonts/ }).getAttribute('href');
    const licences = await (await fetch(new URL(href, page.url()))).text();
    expect(licences).toMatch(/source-serif-4.*Open Font License.*preact/is);
  });
});

import { describe, expect, it } from 'vitest';
import {
  button,
  choose,
  editor,
  eventually,
  open,
  page,
  playground,
  retype,
  seen,
  tab,
  texts,
  visitPlayground,
} from './visitor.ts';

const TABS = ['sentence', 'tree', 'conllu', 'frame', 'i18next'];
const VIEWS = ['tree', 'stages', 'paradigm', 'edit', 'conllu'];

visitPlayground();

describe('the playground in Chromium', () => {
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
    await tab('Word').click();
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
    await retype('Tree', '{"type": "np", "head": "arbre", "det": "the"}');
    await texts('.cm-lintRange-error').toEqual(['"the"']);
    await page.getByRole('button', { name: /^det: "the" is not one of/ }).click();
    await page.keyboard.insertText('"this"');
    await texts('.sentence').toEqual(['cet arbre']);
    await texts('.fault, .cm-lintRange-error').toEqual([]);
    await page.getByRole('button', { name: 'Back to the example' }).click();
    await texts('.sentence').toEqual(["Cette étudiante achètera la petite maison que j'ai choisie."]);
  });

  it('draws each sentence of a document', async () => {
    const items = ['rain', 'snow'].map((verb) => ({ type: 'clause', verb, emphasis: verb === 'snow' }));
    await open({ tab: 'tree', tree: JSON.stringify({ type: 'paragraph', items }) });
    await texts('.sentence em').toContain('snows');
    await texts('.arcs').toEqual([expect.stringContaining('rains'), expect.stringContaining('snows')]);
  });

  it('fetches a language, the editor and a model only when they are needed', async () => {
    const everything = async () =>
      (await Promise.all(seen.fetched.map(async (url) => (await fetch(url)).text()))).join('');
    const hasFrench = async () => (await everything()).includes('est-ce');
    await open({ tab: 'conllu', order: 'rules' });
    await editor('Sentences').waitFor();
    expect(await hasFrench()).toBe(false);
    await choose('Français');
    await texts('.sentence').toEqual(["L'étudiant voit les beaux chevaux."]);
    expect(await hasFrench()).toBe(true);

    const files = (name) => seen.fetched.filter((url) => url.includes(`/${name}-`)).length;
    expect(files('model')).toBe(0);
    await choose('learned model');
    await eventually(() => files('model')).toBeGreaterThan(0);
    await page.locator('[aria-busy=false]').waitFor();

    expect(files('codemirror')).toBe(1);
    seen.fetched = [];
    await open();
    expect(['codemirror', 'model', 'ngrams'].map(files)).toEqual([0, 0, 0]);
  });

  it('says so when a model cannot be fetched', async () => {
    await page.route('**/model-*', (route) => route.abort());
    await open({ tab: 'conllu' });
    await texts('[role=alert]').toEqual([expect.stringContaining('Reloading the page may help')]);
    await choose('rules only');
    await texts('.sentence').toEqual(['The student sees the beautiful horses.']);
    seen.complaints = seen.complaints.filter((complaint) => !complaint.includes('ERR_FAILED'));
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
    await retype('Message', 'Voir [[le {{item}}]].');
    await retype('Values', '[{"item": "image"}, {"item": "page"}]');
    await texts('.sentence').toEqual(["Voir l'image.", 'Voir la page.']);
  });

  it('works by keyboard', async () => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await open();
    await page.getByLabel("Object's number").focus();
    await press('Tab', 'ArrowRight', 'Tab', 'Tab', 'Tab', 'Space');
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
    const own = await page
      .locator('.notices a')
      .evaluateAll((links) => links.map(({ href }) => href).filter((href) => href.startsWith(location.origin)));
    expect(own.length).toBeGreaterThanOrEqual(5);
    for (const link of own) {
      const response = await fetch(link);
      expect([response.status, response.headers.get('content-type')], link).toEqual([
        200,
        expect.stringContaining('text/plain'),
      ]);
    }
    const licences = await (await fetch(new URL(href, page.url()))).text();
    expect(licences).toMatch(/source-serif-4.*Open Font License.*preact/is);
  });
});

const noun = (head) => JSON.stringify({ type: 'np', head, number: 'plural' });
const focused = () =>
  eventually(() => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.className));

describe('a draft', () => {
  it('survives Back, Forward, a reload and a visit to another page', async () => {
    await open();
    await choose('past');
    await tab('Phrase tree').click();
    await retype('Tree', noun('mouse'));
    await tab('i18next').click();
    await retype('Values', '{"count": 2, "item": "goose"}');
    await page.goBack();
    await texts('.sentence').toEqual(['mice']);
    await retype('Tree', noun('foot'));
    await page.reload();
    await texts('.sentence').toEqual(['feet']);
    await page.goBack();
    await texts('.sentence').toContain('The woman bought a white horse.');
    await page.goForward();
    await texts('.sentence').toEqual(['feet']);
    await page.goForward();
    await texts('.sentence').toEqual(['2 new geese were added. Show them?']);
    await page.goto('about:blank');
    await page.goBack();
    await tab('Phrase tree').click();
    await texts('.sentence').toEqual(['feet']);
  });

  it('can be brought back after the sentence, the example or a link has replaced it', async () => {
    await open({ tab: 'tree' });
    await retype('Tree', noun('mouse'));
    const bringBack = async (shown) => {
      await texts('.sentence').toEqual([expect.stringContaining(shown)]);
      await button('Bring back your earlier text').click();
      await texts('.sentence').toEqual(['mice']);
    };
    for (const _ of ['once', 'twice']) {
      await tab('Five languages').click();
      await button('Edit this as a phrase tree').click();
    }
    await bringBack('The woman buys');
    await button('Back to the example').click();
    await bringBack('This student');
    await page.goto(`${playground.url}#${new URLSearchParams({ tab: 'tree', tree: noun('ox') })}`);
    await bringBack('oxen');
  });

  it('is still in the address where storage is forbidden', async () => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      }),
    );
    await open({ tab: 'tree' });
    await retype('Tree', noun('mouse'));
    await eventually(() => page.url()).toContain('mouse');
    await page.reload();
    await texts('.sentence').toEqual(['mice']);
  });

  it('follows the language until it is edited, and then says why it does not', async () => {
    await open({ tense: 'past' });
    await button('Edit this as a phrase tree').click();
    await editor('Tree').waitFor();
    await choose('Deutsch');
    await texts('.sentence').toEqual(['Die Frau kaufte ein weißes Pferd.']);
    await eventually(() => page.url()).toBe(`${playground.url}#tab=tree&lang=de&start=sentence&tense=past`);
    await retype('Tree', noun('Maus'));
    await texts('.notice').toEqual([]);
    await choose('Français');
    await texts('.notice').toEqual([expect.stringMatching(/does not translate. You wrote this for German.*French/)]);
    await choose('Deutsch');
    await texts('.notice').toEqual([]);
  });
});

describe('a slip', () => {
  it("in a field's name is mended by choosing its fault and typing", async () => {
    await open({ tab: 'tree', tree: '{"type": "clause", "vreb": "rain"}' });
    await texts('.cm-lintRange-error').toEqual(['vreb']);
    await button(/no field "vreb"/).click();
    await page.keyboard.type('verb');
    await texts('.sentence').toEqual([expect.stringMatching(/rains\.$/i)]);
  });

  it('in a message is marked there, once', async () => {
    await open({ tab: 'i18next', message: '[[{{count}} {{itme}}]]' });
    await eventually(() => editor('Message').locator('.cm-lintRange-error').allTextContents()).toEqual(['itme']);
    await button(/no value was given/).click();
    await page.keyboard.type('item');
    await texts('.sentence').toContain('2 horses');
  });

  it('that covers a whole node is not selected for typing over', async () => {
    await open({ tab: 'tree', tree: '{"head": "dog"}' });
    await page.locator('.fault').click();
    await page.keyboard.type(' ');
    await texts('.cm-line').toEqual([' {"head": "dog"}']);
  });
});

describe('a newcomer', () => {
  it('keeps the focus after a button that goes', async () => {
    await open();
    await button('Edit this as a phrase tree').press('Enter');
    await focused().toBe('Tree');
    await page.keyboard.type(' ');
    await button('Back to the example').press('Enter');
    await focused().toBe('Tree');
    await button('Bring back your earlier text').press('Enter');
    await focused().toBe('Tree');
  });

  it('is told that the example is scrambled, and how to give a gender', async () => {
    await open({ tab: 'conllu', order: 'rules' });
    await texts('.cm-line').toContainEqual(expect.stringContaining('# Scrambled'));
    await open({ tab: 'tree', lang: 'fr' });
    await texts('.cm-line').toContainEqual(expect.stringContaining('"gender": "feminine"'));
    await retype('Tree', '{"type": "np", "head": "zorglubie", "det": "definite"}');
    await texts('.guess').toEqual([expect.stringMatching(/gender of zorglubie.*"gender": "feminine"/)]);
    await retype('Tree', '{"type": "np", "head": "zorglubie", "det": "definite", "gender": "masculine"}');
    await texts('.sentence').toEqual(['le zorglubie']);
    await texts('.guess').toEqual([]);
  });

  it("sees a word's entry and forms for as long as the sentence has it", async () => {
    await open({ lang: 'de', view: 'paradigm' });
    await button('Frau').click();
    await texts('.entry tr').toEqual(
      expect.arrayContaining(['genderFem listed in the lexicon', expect.stringContaining('counterpartMann')]),
    );
    await page.getByLabel('Subject', { exact: true }).selectOption('boy');
    await texts('.paradigm mark').toEqual(['kauft']);
    await editor('Any word').fill('helfen');
    await texts('.entry code').toContainEqual(expect.stringContaining('Dat'));
  });

  it('makes the sentence direct speech', async () => {
    await open();
    await choose('“said” inside');
    await texts('.sentence').toEqual(
      expect.arrayContaining([
        '“The woman,” the teacher said, “buys a white horse.”',
        '„Die Frau“, sagte der Lehrer, „kauft ein weißes Pferd.“',
      ]),
    );
  });

  it('edits a UD sentence, which keeps its own order and spelling', async () => {
    const conllu = [
      '1 Today today ADV _ _ 4 advmod _ _',
      '2 teh the DET _ Definite=Def|PronType=Art 3 det _ _',
      '3 king king NOUN _ Number=Sing 4 nsubj _ _',
      '4 sleeps sleep VERB _ Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 0 root _ _',
    ];
    await open({ tab: 'conllu', order: 'rules', view: 'edit', conllu: conllu.join('\n').replaceAll(' ', '\t') });
    await texts('.edits summary').toEqual([expect.stringContaining('passive')]);
    await button(/^negative/).press('Enter');
    await focused().toBe('edited');
    await button('king').click();
    await button(/^plural/).click();
    await texts('.edited').toEqual(['Today teh kings do not sleep']);
    await editor('Replace it with').fill('child');
    await button(/^replace/).click();
    await texts('.edited').toEqual(['Today teh children do not sleep']);
    for (const _ of ['replace', 'plural']) await button('Undo the last change').click();
    await texts('.edited').toEqual(['Today teh king does not sleep']);
  });

  it("sees a message's table of variants", async () => {
    await open({
      tab: 'i18next',
      lang: 'fr',
      message: '[[{{user, name}}]] [[est parti]].',
      values: '{"user": "Anne"}',
    });
    await texts('.variants th').toEqual(['user', 'text']);
    await texts('.variants td').toEqual(
      expect.arrayContaining([expect.stringMatching(/est parti\.$/), expect.stringMatching(/est partie\.$/)]),
    );
  });
});

describe.each([
  [1280, 800],
  [390, 664],
  [320, 568],
])('at %i px', (width, height) => {
  const LONG = {
    speech: 'inside',
    subjectNumber: 'three',
    subjectAdjective: 'Italian',
    passive: 'yes',
    can: 'yes',
    lang: 'de',
  };
  const show = async (parameters) => {
    await page.setViewportSize({ width, height });
    await open(parameters);
  };
  const overflows = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all.some((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight),
      );

  it('every tab and all five sentences show, and a long tree scrolls at its full size', async () => {
    await show(LONG);
    expect(await overflows('.tabs, .results')).toBe(false);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const scale = await page.locator('.arcs svg').evaluate((svg) => svg.getScreenCTM().a);
    expect(scale).toBeGreaterThan(0.99);
    if (width < 1000) expect(await overflows('.scroller')).toBe(true);
    await choose('future');
    await texts('.sentence').toContainEqual(expect.stringContaining('will'));
  });

  it('a fault is on the screen with its editor', async () => {
    const tree = { type: 'np', haed: 'dog', modifiers: Array(40).fill('big') };
    await show({ tab: 'tree', tree: JSON.stringify(tree, null, 2) });
    await editor('Tree').waitFor();
    const { y } = await page.locator('.fault').boundingBox();
    expect(y + 40).toBeLessThan(height);
  });
});

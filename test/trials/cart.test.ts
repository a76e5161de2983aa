import { de } from '@kelma/de';
import { en } from '@kelma/en';
import { fr } from '@kelma/fr';
import { checkResources, kelma, noun } from '@kelma/i18next';
import { ptBR } from '@kelma/pt-br';
import { createInstance } from 'i18next';
import { describe, expect, it } from 'vitest';

// A shopping cart, localised with only what the manual says. The expected texts are model-labelled.

const SHOPS = [
  {
    language: en,
    translation: {
      nouns: { shirt: 'shirt', scarf: 'orange scarf' },
      added: '[[{{count}} {{item}}]] [[was]] added.',
      left: 'Only [[{{count}} {{item}}]] [[is]] left.',
      left_zero: '[[No {{item}}|plural]] [[is]] left.',
      price: 'The price [[of the {{item}}]] is {{price, currency(EUR)}}.',
      contents: 'Your cart holds [[a {{item}}]].',
    },
    expected: [
      '1 shirt was added.',
      '3 orange scarves were added.',
      'Only 2 shirts are left.',
      'No shirts are left.',
      'The price of the orange scarf is €12.50.',
      'Your cart holds 2 shirts and an orange scarf.',
    ],
  },
  {
    language: fr,
    translation: {
      nouns: { shirt: 'chemise', scarf: 'écharpe légère' },
      added: '[[{{count}} {{item}}]] [[a été ajouté]].',
      left: 'Il ne reste que [[{{count}} {{item}}]].',
      left_zero: 'Il ne reste [[aucun {{item}}]].',
      price: 'Le prix [[du {{item}}]] est de {{price, currency(EUR)}}.',
      contents: 'Votre panier contient [[un {{item}}]].',
    },
    expected: [
      '1 chemise a été ajoutée.',
      '3 écharpes légères ont été ajoutées.',
      'Il ne reste que 2 chemises.',
      'Il ne reste aucune chemise.',
      "Le prix de l'écharpe légère est de 12,50\u00a0€.",
      'Votre panier contient 2 chemises et une écharpe légère.',
    ],
  },
  {
    language: de,
    translation: {
      nouns: { shirt: 'Hemd', scarf: 'leichter Schal' },
      added: '[[{{count}} {{item}}]] [[wurde]] hinzugefügt.',
      left: 'Nur noch [[{{count}} {{item}}]] [[ist]] da.',
      left_zero: '[[Kein {{item}}]] [[ist]] mehr da.',
      price: 'Der Preis [[des {{item}}]] beträgt {{price, currency(EUR)}}.',
      contents: 'Ihr Warenkorb enthält [[einen {{item}}]].',
    },
    expected: [
      '1 Hemd wurde hinzugefügt.',
      '3 leichte Schals wurden hinzugefügt.',
      'Nur noch 2 Hemden sind da.',
      'Kein Hemd ist mehr da.',
      'Der Preis des leichten Schals beträgt 12,50\u00a0€.',
      'Ihr Warenkorb enthält 2 Hemden und einen leichten Schal.',
    ],
  },
  {
    language: ptBR,
    translation: {
      nouns: { shirt: 'camisa', scarf: 'cachecol leve' },
      added: '[[{{count}} {{item}}]] [[foi adicionado]].',
      left: '[[Resta|restar]] apenas [[{{count}} {{item}}]].',
      left_zero: 'Não resta [[nenhum {{item}}]].',
      price: 'O preço [[do {{item}}]] é {{price, currency(EUR)}}.',
      contents: 'Seu carrinho contém [[um {{item}}]].',
    },
    expected: [
      '1 camisa foi adicionada.',
      '3 cachecóis leves foram adicionados.',
      'Restam apenas 2 camisas.',
      'Não resta nenhuma camisa.',
      'O preço do cachecol leve é €\u00a012,50.',
      'Seu carrinho contém 2 camisas e um cachecol leve.',
    ],
  },
];

const shirt = noun('nouns.shirt');
const scarf = noun('nouns.scarf');

describe.each(SHOPS)('a cart in $language.name', ({ language, translation, expected }) => {
  it('reads as it should, from the same calls', async () => {
    const t = await createInstance()
      .use(kelma([language]))
      .init({ lng: language.tag, resources: { [language.tag]: { translation } } });
    expect([
      t('added', { item: shirt, count: 1 }),
      t('added', { item: scarf, count: 3 }),
      t('left', { item: shirt, count: 2 }),
      t('left', { item: shirt, count: 0 }),
      t('price', { item: scarf, price: 12.5 }),
      t('contents', { item: [noun('nouns.shirt', { quantity: 2 }), scarf] }),
    ]).toEqual(expected);
  });

  it('passes the check', () => {
    expect(checkResources(translation, language).faults).toEqual([]);
  });
});

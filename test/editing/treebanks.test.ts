// Model-labelled sentences, annotated as treebanks are.
import { adj, clause, coord, gap, np, pp, pronoun } from '@kelma/core';
import { createEditor, subtreeOf, textOf } from '@kelma/core/edit';
import { de } from '@kelma/de';
import { en } from '@kelma/en';
import { fr } from '@kelma/fr';
import { mt } from '@kelma/mt';
import { ptBR } from '@kelma/pt-br';
import { describe, expect, it } from 'vitest';
import { sentence } from './sentence.ts';

const fin = (cell: string, tense = 'Pres') =>
  `Mood=Ind|Number=${cell.slice(1)}|Person=${cell[0]}|Tense=${tense}|VerbForm=Fin`;
const expectText = (tree: Parameters<typeof textOf>[0], text: string) =>
  expect(textOf(tree).replace(/\s/g, ' ')).toBe(text);

describe('English', () => {
  const edit = createEditor(en);
  const bark = sentence(`A a DET 2 det Definite=Ind; dog dog NOUN 5 nsubj Number=Sing NN; doesn't=2
    does do AUX 5 aux ${fin('3Sing')} VBZ; n't not PART 5 advmod; chase chase VERB 0 root VerbForm=Inf VB
    teh the DET 7 det Typo=Yes; CAT~ cat NOUN 5 obj Number=Sing; ! ! PUNCT 5 punct`);
  const teacher = sentence(`Today~ today NOUN 6 obl:unmarked; , , PUNCT 1 punct; she's=2
    she she PRON 6 nsubj Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs; 's be AUX 6 cop ${fin('3Sing')}
    a a DET 6 det; teacher~ teacher NOUN 0 root Number=Sing; . . PUNCT 6 punct`);
  const came = sentence(`I I PRON 2 nsubj Case=Nom|Number=Sing|Person=1; fed feed VERB 0 root ${fin('1Sing', 'Past')}
    him he PRON 2 obj Case=Acc; and and CCONJ 5 cc; hurt hurt VERB 2 conj ${fin('1Sing', 'Past')}
    myself~ myself PRON 5 obj Reflex=Yes; . . PUNCT 2 punct`);

  it('keeps typos, capitals and contractions', () => {
    expectText(edit.setNumber(bark, 2, 'plural'), "Dogs don't chase teh CAT!");
    expectText(edit.setNumber(bark, 7, 'plural'), "A dog doesn't chase teh CATS!");
    expectText(edit.setTense(bark, 5, 'future'), "A dog won't chase teh CAT!");
    expectText(edit.ask(bark, 5), "Doesn't a dog chase teh CAT?");
    expectText(edit.makePassive(bark, 5), "Teh CAT isn't chased by a dog!");
  });

  it('chooses the article', () => {
    expectText(edit.replaceLemma(bark, 2, 'owl'), "An owl doesn't chase teh CAT!");
    expectText(edit.graft(bark, 2, adj('old')), "An old dog doesn't chase teh CAT!");
    expectText(edit.setNumber(edit.setNumber(bark, 2, 'plural'), 1, 'singular'), textOf(bark));
    expectText(edit.setNumber(edit.replaceLemma(bark, 1, 'every'), 2, 'plural'), "All dogs don't chase teh CAT!");
  });

  it('gives no article to a noun that had none', () => {
    const plural = edit.setNumber(edit.remove(bark, 1), 1, 'plural');
    expect(plural.words[0]?.misc).toBe('Article=No');
    expectText(edit.setNumber(plural, 1, 'singular'), "Dog doesn't chase teh CAT!");
  });

  it('edits a clause that its predicate heads', () => {
    expectText(edit.setNumber(teacher, 3, 'plural'), "Today, they're teachers.");
    expectText(edit.setPerson(teacher, 3, 1), "Today, I'm a teacher.");
    expectText(edit.setGender(teacher, 3, 'masculine'), "Today, he's a teacher.");
    expectText(edit.setTense(teacher, 4, 'past', { perfect: true }), 'Today, she had been a teacher.');
    expectText(edit.negate(edit.setTense(teacher, 6, 'future'), 7), 'Today, she will not be a teacher.');
    expectText(edit.ask(teacher, 6), 'Today, is she a teacher?');
    expectText(edit.remove(teacher, 1), "She's a teacher.");
  });

  it('reaches verbs that share the subject, and reflexives', () => {
    expectText(edit.setTense(edit.setPerson(came, 1, 3), 2, 'present'), 'He feeds him and hurts himself.');
    expectText(edit.ask(came, 2), 'Did I feed him and hurt myself?');
    expectText(edit.makePassive(came, 2), 'He was fed by me and I hurt myself.');
  });

  it('tells the subject of a copula from that of the clause after it', () => {
    const answer =
      sentence(`The the DET 2 det; answer answer NOUN 6 nsubj:outer Number=Sing; is be AUX 6 cop ${fin('3Sing')}
      that that SCONJ 6 mark; it it PRON 6 nsubj Number=Sing|Person=3; works work VERB 0 root ${fin('3Sing')}`);
    expectText(edit.setNumber(answer, 2, 'plural'), 'The answers are that it works');
    expectText(edit.setNumber(answer, 5, 'plural'), 'The answer is that they work');
  });

  it('grafts phrases and subtrees', () => {
    const relative = clause({ subject: gap(), verb: 'sleep' });
    expectText(edit.setNumber(edit.graft(bark, 2, relative), 2, 'plural'), "Dogs that sleep don't chase teh CAT!");
    expectText(edit.graft(bark, 2, np('fox', { det: 'definite' }), 'conj'), "A dog and the fox don't chase teh CAT!");
    expectText(edit.graft(bark, 2, pronoun({ person: 1 }), 'nmod:poss'), "My dog doesn't chase teh CAT!");
    expectText(edit.graft(edit.remove(came, 3), 2, subtreeOf(bark, 2), 'obj'), 'I fed a dog and hurt myself.');
    expectText(edit.graft(edit.remove(bark, 2), 3, subtreeOf(came, 3), 'nsubj'), "He doesn't chase teh CAT!");
  });

  it('closes a list that loses its last item', () => {
    const list = edit.graft(edit.remove(came, 3), 2, coord([np('Al'), np('Bo'), np('Cy')]), 'obj');
    expectText(list, 'I fed Al, Bo and Cy and hurt myself.');
    expectText(edit.remove(list, 7), 'I fed Al and Bo and hurt myself.');
  });
});

describe('French', () => {
  const edit = createEditor(fr);
  const house =
    sentence(`La le DET 3 det Definite=Def|Gender=Fem|Number=Sing; vieille vieux ADJ 3 amod Gender=Fem|Number=Sing
    maison maison NOUN 9 nsubj Gender=Fem|Number=Sing; qu'~ que PRON 7 obj PronType=Rel
    il lui PRON 7 nsubj Gender=Masc|Number=Sing|Person=3|PronType=Prs; a avoir AUX 7 aux:tense ${fin('3Sing')}
    vendue vendre VERB 3 acl:relcl Gender=Fem|Number=Sing|Tense=Past|VerbForm=Part; est être AUX 9 cop ${fin('3Sing')}
    belle~ beau ADJ 0 root Gender=Fem|Number=Sing; . . PUNCT 9 punct`);
  const recall =
    sentence(`Je moi PRON 3 nsubj Number=Sing|Person=1|PronType=Prs; me moi PRON 3 obj Number=Sing|Person=1|PronType=Prs
    souviens souvenir VERB 0 root ${fin('1Sing')}; du=2; de de ADP 6 case; le le DET 6 det Definite=Def|Gender=Masc|Number=Sing
    chanteur chanteur NOUN 3 obl:arg Gender=Masc|Number=Sing; de de ADP 9 case; notre son DET 9 det Number=Sing|Poss=Yes
    ville~ ville NOUN 6 nmod Gender=Fem|Number=Sing; . . PUNCT 3 punct`);

  it('makes everything agree with a new noun', () => {
    expectText(
      edit.replaceLemma(house, 3, 'hôtel', { number: 'plural' }),
      "Les vieux hôtels qu'il a vendus sont beaux.",
    );
    expectText(edit.replaceLemma(house, 3, 'hôtel'), "Le vieil hôtel qu'il a vendu est beau.");
    expectText(edit.remove(edit.replaceLemma(house, 3, 'hôtel'), 2), "L'hôtel qu'il a vendu est beau.");
    expectText(edit.replaceLemma(house, 2, 'rouge'), "La maison rouge qu'il a vendue est belle.");
  });

  it('edits a relative clause', () => {
    expectText(edit.setPerson(house, 5, 1), "La vieille maison que j'ai vendue est belle.");
    expectText(edit.setTense(house, 7, 'future'), "La vieille maison qu'il vendra est belle.");
    expectText(edit.negate(house, 7), "La vieille maison qu'il n'a pas vendue est belle.");
  });

  it('makes and undoes contractions', () => {
    expectText(edit.setNumber(recall, 6, 'plural'), 'Je me souviens des chanteurs de notre ville.');
    expectText(edit.setGender(recall, 6, 'feminine'), 'Je me souviens de la chanteuse de notre ville.');
    expectText(edit.replaceLemma(recall, 6, 'acteur'), "Je me souviens de l'acteur de notre ville.");
    expectText(edit.setNumber(recall, 9, 'plural'), 'Je me souviens du chanteur de nos villes.');
  });

  it('keeps a reflexive with its subject', () => {
    const third = edit.setGender(edit.setPerson(recall, 1, 3), 1, 'feminine');
    expectText(edit.setTense(third, 3, 'past'), "Elle s'est souvenue du chanteur de notre ville.");
    expectText(edit.ask(third, 3), "Est-ce qu'elle se souvient du chanteur de notre ville ?");
  });
});

describe('German', () => {
  const edit = createEditor(de);
  const call = sentence(`Heute heute ADV 2 advmod; ruft anrufen VERB 0 root ${fin('3Sing')}
    der der DET 4 det Case=Nom|Gender=Masc|Number=Sing; Lehrer Lehrer NOUN 2 nsubj Case=Nom|Gender=Masc|Number=Sing
    einen ein DET 7 det Case=Acc|Gender=Masc|Number=Sing; neuen neu ADJ 7 amod Case=Acc|Gender=Masc|Number=Sing
    Kunden Kunde NOUN 2 obj Case=Acc|Gender=Masc|Number=Sing; an~ an ADP 2 compound:prt; . . PUNCT 2 punct`);

  it('declines', () => {
    expectText(edit.setNumber(call, 7, 'plural'), 'Heute ruft der Lehrer neue Kunden an.');
    expectText(edit.setGender(call, 4, 'feminine'), 'Heute ruft die Lehrerin einen neuen Kunden an.');
    expectText(edit.replaceLemma(call, 2, 'helfen'), 'Heute hilft der Lehrer einem neuen Kunden.');
    expectText(edit.replaceLemma(call, 2, 'abholen'), 'Heute holt der Lehrer einen neuen Kunden ab.');
  });

  it('builds the verb bracket', () => {
    expectText(edit.setTense(call, 2, 'future'), 'Heute wird der Lehrer einen neuen Kunden anrufen.');
    expectText(
      edit.setTense(edit.setTense(call, 2, 'future'), 2, 'past'),
      'Heute rief der Lehrer einen neuen Kunden an.',
    );
    expectText(edit.makePassive(call, 2), 'Heute wird ein neuer Kunde vom Lehrer angerufen.');
    expectText(edit.negate(call, 2), 'Heute ruft der Lehrer keinen neuen Kunden an.');
    expectText(edit.ask(call, 2), 'Ruft der Lehrer heute einen neuen Kunden an?');
  });

  it('keeps the verb second', () => expectText(edit.remove(call, 1), 'Der Lehrer ruft einen neuen Kunden an.'));
});

describe('Portuguese', () => {
  const edit = createEditor(ptBR);
  const moved = sentence(`Mudaram-se=2; Mudaram mudar VERB 0 root Mood=Ind|Number=Plur|Person=3|VerbForm=Fin
    se se PRON 1 expl Case=Acc|Person=3|PronType=Prs; da=2; de de ADP 6 case; a o DET 6 det Definite=Def|Gender=Fem|Number=Sing
    maior grande ADJ 6 amod Gender=Fem|Number=Sing; casa~ casa NOUN 1 obl Gender=Fem|Number=Sing; . . PUNCT 1 punct`);

  it('edits a subject that only the verb shows', () => {
    expectText(edit.setNumber(moved, 1, 'singular'), 'Mudou-se da maior casa.');
    expectText(edit.setPerson(moved, 1, 1), 'Mudamo-nos da maior casa.');
  });

  it('moves a clitic after a negation', () => expectText(edit.negate(moved, 1), 'Não se mudaram da maior casa.'));

  it('takes the gender of a noun from its article, and leaves alone what is said of a clause', () => {
    const clear =
      sentence(`É ser AUX 2 cop ${fin('3Sing')}; claro claro ADJ 0 root Gender=Masc|Number=Sing; que que SCONJ 6 mark
      o o DET 5 det Gender=Masc|Number=Sing; capital capital NOUN 6 nsubj Number=Sing; cresce crescer VERB 2 csubj ${fin('3Sing')}`);
    expectText(edit.setNumber(clear, 5, 'plural'), 'É claro que os capitais crescem');
    expectText(edit.replaceLemma(clear, 5, 'cidade'), 'É claro que a cidade cresce');
  });

  it('contracts', () => {
    expectText(edit.replaceLemma(moved, 6, 'prédio', { number: 'plural' }), 'Mudaram-se dos maiores prédios.');
    expectText(edit.graft(moved, 6, pp('em', np('bairro', { det: 'this' }))), 'Mudaram-se da maior casa neste bairro.');
  });
});

describe('Maltese', () => {
  const edit = createEditor(mt);
  const wrote = sentence(`It-~ il- DET 2 det Definite=Def; tifel tifel NOUN 3 nsubj Gender=Masc|Number=Sing
    kiteb kiteb VERB 0 root Aspect=Perf|Gender=Masc|Number=Sing|Person=3|VerbForm=Fin; l-~ il- DET 5 det Definite=Def
    ittra~ ittra NOUN 3 obj Gender=Fem|Number=Sing; . . PUNCT 3 punct`);

  it('assimilates the article, and agrees', () => {
    expectText(edit.setGender(wrote, 2, 'feminine'), 'It-tifla kitbet l-ittra.');
    expectText(edit.replaceLemma(wrote, 2, 'raġel'), 'Ir-raġel kiteb l-ittra.');
    expectText(edit.replaceLemma(wrote, 5, 'ktieb'), 'It-tifel kiteb il-ktieb.');
    expectText(edit.setPerson(edit.remove(wrote, 2), 1, 1), 'Ktibt l-ittra.');
  });

  it('refuses to inflect a word that has no lemma', () => {
    const bare = sentence('Kiteb _ VERB 0 root; ittra _ NOUN 1 obj');
    expect(() => edit.setNumber(bare, 2, 'plural')).toThrow('word 2 ("ittra") has no lemma to inflect');
    expect(() => edit.negate(bare, 1)).toThrow('word 1 ("Kiteb") has no lemma to inflect');
    expectText(edit.remove(bare, 2), 'Kiteb');
  });
});

import { type Conjugation, modelVerbs, row, type VerbTable } from '@kelma/romance';

/** *Je*, *il*, *nous* and *ils* in the present, *je* in the future and the simple past, and the past participle. */
type PrincipalParts = [string, string, string, string, string, string, string];

/** *Placions* and *mangions*, from the stem of *plaçons* and *mangeons*. */
function softened(stem: string, ending: string): string {
  return (/^[eiè]/.test(ending) ? stem.replace(/ç$/, 'c').replace(/ge$/, 'g') : stem) + ending;
}

/** *Chantai*, *finis*, *tins*, and the imperfect subjunctive that goes with each. */
function pastRows(first: string): VerbTable {
  if (first.endsWith('ai')) {
    const stem = first.slice(0, -2);
    return {
      past: row(stem, 'ai as a âmes âtes èrent', softened),
      imperfectSubjunctive: row(stem, 'asse asses ât assions assiez assent'),
    };
  }
  const stem = first.slice(0, -1);
  const long = stem.replace(/i(?=n?$)/, 'î').replace(/u$/, 'û');
  return {
    past: [first, first, `${stem}t`, `${long}mes`, `${long}tes`, `${stem}rent`],
    imperfectSubjunctive: [...row(stem, 'sse sses'), `${long}t`, ...row(stem, 'ssions ssiez ssent')],
  };
}

function conjugate([je, il, nous, ils, future, past, participle]: PrincipalParts, own: VerbTable = {}): VerbTable {
  const weak = nous.slice(0, -'ons'.length);
  const strong = ils.slice(0, -'ent'.length);
  const present = own.present ?? [je, je.endsWith('e') ? `${je}s` : je, il, nous, softened(weak, 'ez'), ils];
  const subjunctive = own.subjunctive ?? [...row(strong, 'e es e'), ...row(weak, 'ions iez', softened), ils];
  return {
    present,
    imperfect: row(weak, 'ais ais ait ions iez aient', softened),
    ...pastRows(past),
    future: row(future.slice(0, -2), 'ai as a ons ez ont'),
    conditional: row(future.slice(0, -2), 'ais ais ait ions iez aient'),
    subjunctive,
    imperative: [subjunctive[0], je, subjunctive[2], present[3], present[4], subjunctive[5]] as string[],
    gerund: [`${weak}ant`],
    participle: row(participle, participle.endsWith('s') ? '- e - es' : '- e s es'),
    ...own,
  };
}

/** A verb in *-er* whose stem changes before a mute *e*, and for most of them in the future too. */
function inEr(stemEnd: RegExp, changed: string, changesInFuture = true): Conjugation {
  return (infinitive) => {
    const stem = infinitive.slice(0, -2);
    if (!infinitive.endsWith('er') || !stemEnd.test(stem)) return undefined;
    const strong = stem.replace(stemEnd, changed);
    const hard = stem.replace(/c$/, 'ç').replace(/g$/, 'ge');
    const future = `${changesInFuture ? strong : stem}erai`;
    return conjugate([`${strong}e`, `${strong}e`, `${hard}ons`, `${strong}ent`, future, `${hard}ai`, `${stem}é`]);
  };
}

const model = modelVerbs((_, parts: PrincipalParts, own) => conjugate(parts, own));

/** Each conjugation, by a verb that has it. Where several fit a verb as well, the first is used. */
export const CONJUGATIONS: ReadonlyMap<string, Conjugation> = new Map([
  ['jeter', inEr(/(?<![aeio])e([lt])$/, 'e$1$1')],
  ['lever', inEr(/(?<![aeio])e([cdlmnprstv]|vr)$/, 'è$1')],
  ['céder', inEr(/é([^aeiouyéè]+|[gq]u)$/, 'è$1', false)],
  ['nettoyer', inEr(/([aou])y$/, '$1i')],
  ['parler', inEr(/$/, '')],
  model('envoyer envoie envoie envoyons envoient enverrai envoyai envoyé'),
  model('aller vais va allons vont irai allai allé', {
    present: 'vais vas va allons allez vont',
    subjunctive: 'aille ailles aille allions alliez aillent',
    imperative: 'aille va aille allons allez aillent',
  }),

  model('finir finis finit finissons finissent finirai finis fini'),
  model('haïr hais hait haïssons haïssent haïrai haïs haï'),
  model('amuïr amuïs amuït amuïssons amuïssent amuïrai amuïs amuï'),
  model('partir pars part partons partent partirai partis parti'),
  model('dormir dors dort dormons dorment dormirai dormis dormi'),
  model('servir sers sert servons servent servirai servis servi'),
  model('tenir tiens tient tenons tiennent tiendrai tins tenu'),
  model('ouvrir ouvre ouvre ouvrons ouvrent ouvrirai ouvris ouvert'),
  model('ouïr ois oit oyons oient oirai ouïs ouï'),
  model('cueillir cueille cueille cueillons cueillent cueillerai cueillis cueilli'),
  model('assaillir assaille assaille assaillons assaillent assaillirai assaillis assailli'),
  model('bouillir bous bout bouillons bouillent bouillirai bouillis bouilli'),
  model('courir cours court courons courent courrai courus couru'),
  model('mourir meurs meurt mourons meurent mourrai mourus mort'),
  model('acquérir acquiers acquiert acquérons acquièrent acquerrai acquis acquis'),
  model('fuir fuis fuit fuyons fuient fuirai fuis fui'),
  model('vêtir vêts vêt vêtons vêtent vêtirai vêtis vêtu'),
  model('gésir gis gît gisons gisent gésirai gésis gési'),

  model('avoir ai a avons ont aurai eus eu', {
    present: 'ai as a avons avez ont',
    subjunctive: 'aie aies ait ayons ayez aient',
    imperative: 'aie aie ait ayons ayez aient',
    gerund: 'ayant',
  }),
  model('recevoir reçois reçoit recevons reçoivent recevrai reçus reçu'),
  model('devoir dois doit devons doivent devrai dus dû', { participle: 'dû due dus dues' }),
  model('voir vois voit voyons voient verrai vis vu'),
  model('prévoir prévois prévoit prévoyons prévoient prévoirai prévis prévu'),
  model('pourvoir pourvois pourvoit pourvoyons pourvoient pourvoirai pourvus pourvu'),
  model('savoir sais sait savons savent saurai sus su', {
    subjunctive: 'sache saches sache sachions sachiez sachent',
    imperative: 'sache sache sache sachons sachez sachent',
    gerund: 'sachant',
  }),
  model('pouvoir peux peut pouvons peuvent pourrai pus pu', {
    subjunctive: 'puisse puisses puisse puissions puissiez puissent',
  }),
  model('vouloir veux veut voulons veulent voudrai voulus voulu', {
    subjunctive: 'veuille veuilles veuille voulions vouliez veuillent',
    imperative: 'veuille veuille veuille veuillons veuillez veuillent',
  }),
  model('valoir vaux vaut valons valent vaudrai valus valu', {
    subjunctive: 'vaille vailles vaille valions valiez vaillent',
  }),
  model('prévaloir prévaux prévaut prévalons prévalent prévaudrai prévalus prévalu'),
  model('falloir faux faut fallons faillent faudrai fallus fallu'),
  model('promouvoir promeus promeut promouvons promeuvent promouvrai promus promu'),
  model('mouvoir meus meut mouvons meuvent mouvrai mus mû', { participle: 'mû mue mus mues' }),
  model('pleuvoir pleus pleut pleuvons pleuvent pleuvrai plus plu'),
  model('asseoir assieds assied asseyons asseyent assiérai assis assis'),
  model('surseoir sursois sursoit sursoyons sursoient surseoirai sursis sursis'),
  model('déchoir déchois déchoit déchoyons déchoient déchoirai déchus déchu'),

  model('rendre rends rend rendons rendent rendrai rendis rendu'),
  model('rompre romps rompt rompons rompent romprai rompis rompu'),
  model('être suis est étons sont serai fus été', {
    present: 'suis es est sommes êtes sont',
    subjunctive: 'sois sois soit soyons soyez soient',
    imperative: 'sois sois soit soyons soyez soient',
    participle: 'été été été été',
  }),
  model('prendre prends prend prenons prennent prendrai pris pris'),
  model('battre bats bat battons battent battrai battis battu'),
  model('foutre fous fout foutons foutent foutrai foutis foutu'),
  model('mettre mets met mettons mettent mettrai mis mis'),
  model('peindre peins peint peignons peignent peindrai peignis peint'),
  model('vaincre vaincs vainc vainquons vainquent vaincrai vainquis vaincu'),
  model('faire fais fait faisons font ferai fis fait', {
    present: 'fais fais fait faisons faites font',
    subjunctive: 'fasse fasses fasse fassions fassiez fassent',
  }),
  model('extraire extrais extrait extrayons extraient extrairai extrayai extrait'),
  model('plaire plais plaît plaisons plaisent plairai plus plu'),
  model('taire tais tait taisons taisent tairai tus tu'),
  model('connaître connais connaît connaissons connaissent connaîtrai connus connu'),
  model('connaitre connais connait connaissons connaissent connaitrai connus connu'),
  model('naître nais naît naissons naissent naîtrai naquis né'),
  model('naitre nais nait naissons naissent naitrai naquis né'),
  model('accroître accrois accroît accroissons accroissent accroîtrai accrus accru'),
  model('croître croîs croît croissons croissent croîtrai crûs crû', { participle: 'crû crue crus crues' }),
  model('croire crois croit croyons croient croirai crus cru'),
  model('boire bois boit buvons boivent boirai bus bu'),
  model('clore clos clôt closons closent clorai closis clos'),
  model('conclure conclus conclut concluons concluent conclurai conclus conclu'),
  model('inclure inclus inclut incluons incluent inclurai inclus inclus'),
  model('résoudre résous résout résolvons résolvent résoudrai résolus résolu'),
  model('dissoudre dissous dissout dissolvons dissolvent dissoudrai dissolus dissous', {
    participle: 'dissous dissoute dissous dissoutes',
  }),
  model('coudre couds coud cousons cousent coudrai cousis cousu'),
  model('moudre mouds moud moulons moulent moudrai moulus moulu'),
  model('suivre suis suit suivons suivent suivrai suivis suivi'),
  model('vivre vis vit vivons vivent vivrai vécus vécu'),
  model('conduire conduis conduit conduisons conduisent conduirai conduisis conduit'),
  model('nuire nuis nuit nuisons nuisent nuirai nuisis nui'),
  model('lire lis lit lisons lisent lirai lus lu'),
  model('interdire interdis interdit interdisons interdisent interdirai interdis interdit'),
  model('dire dis dit disons disent dirai dis dit', { present: 'dis dis dit disons dites disent' }),
  model('maudire maudis maudit maudissons maudissent maudirai maudis maudit'),
  model('rire ris rit rions rient rirai ris ri'),
  model('écrire écris écrit écrivons écrivent écrirai écrivis écrit'),
  model('suffire suffis suffit suffisons suffisent suffirai suffis suffi'),
  model('circoncire circoncis circoncit circoncisons circoncisent circoncirai circoncis circoncis'),
]);

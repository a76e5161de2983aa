import { wordClasses, wordList, wordSet } from '@kelma/core/plugin';

const pairs = (text: string): ReadonlyMap<string, string> =>
  new Map(text.split(',').map((pair) => wordList(pair) as [string, string]));

/** The participles that serve everywhere, in place of the regular one: tinha *pago*, foi *pago*. */
export const SOLE_SHORT_PARTICIPLES: ReadonlyMap<string, string> = pairs('ganhar ganho, gastar gasto, pagar pago');

/** The participles of the passive and of adjectives, beside a regular one for *ter*: tinha *aceitado*, foi *aceito*. */
export const SHORT_PARTICIPLES: ReadonlyMap<string, string> =
  pairs(`aceitar aceito, acender aceso, benzer bento, eleger eleito,
  entregar entregue, enxugar enxuto, expressar expresso, exprimir expresso, expulsar expulso, extinguir extinto, fritar frito,
  imergir imerso, imprimir impresso, isentar isento, limpar limpo, matar morto, morrer morto, pegar pego, prender preso,
  reeleger reeleito, reimprimir reimpresso, salvar salvo, soltar solto, submergir submerso, suspender suspenso`);

export const PRONOMINAL: ReadonlySet<string> = wordSet(
  'abster apaixonar apoderar arrepender atrever dignar queixar suicidar',
);

export const OBJECT_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  de: `gostar precisar necessitar depender discordar duvidar desistir cuidar participar se_apoderar se_aproximar se_arrepender
    se_despedir se_esquecer se_lembrar se_queixar`,
  a: 'assistir obedecer desobedecer pertencer resistir se_referir se_dedicar se_opor',
  em: 'acreditar confiar insistir',
  com: 'concordar sonhar se_casar se_preocupar',
  por: 'se_apaixonar se_interessar',
});

export const RECIPIENT_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  para: 'comprar construir cozinhar fazer guardar ligar preparar reservar',
});

export const INFINITIVE_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  a: `ajudar aprender autorizar chegar começar continuar convencer ensinar forçar incentivar obrigar passar tender voltar se_atrever
    se_dispor se_recusar acostumado apto disposto`,
  de: 'acabar cessar desistir esquecer gostar impedir lembrar parar proibir terminar se_arrepender',
  em: 'concordar consistir hesitar insistir interessado',
  para: 'convidar pedir bom preparado pronto útil',
  que: 'ter',
});

export const SUBJUNCTIVE_AFTER: ReadonlySet<string> =
  wordSet(`aconselhar desejar duvidar esperar evitar exigir impedir lamentar ordenar
  pedir permitir preferir proibir propor querer recomendar sugerir temer
  bom essencial fundamental importante impossível improvável melhor necessário possível preciso provável
  a_fim_de_que a_menos_que a_não_ser_que ainda_que antes_que caso contanto_que embora mesmo_que para_que sem_que`);

/** The conjunctions after which the future is a subjunctive: quando ele *puder*. */
export const FUTURE_SUBJUNCTIVE_AFTER: ReadonlySet<string> = wordSet(
  'se quando enquanto assim_que logo_que sempre_que depois_que conforme',
);

export const BRIDGE_VERBS: ReadonlySet<string> =
  wordSet(`achar acreditar conseguir crer desejar dever esperar gostar ir parecer pensar poder
  precisar preferir pretender querer supor tentar`);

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
  de: `carecer cuidar depender desconfiar desistir discordar duvidar gostar necessitar participar precisar suspeitar
    se_apoderar se_aproximar se_arrepender se_desconectar se_despedir se_esquecer se_lembrar se_livrar se_orgulhar
    se_queixar se_tratar`,
  a: `aderir assistir comparecer concorrer corresponder desobedecer equivaler obedecer pertencer reagir recorrer
    resistir sobreviver se_acostumar se_adaptar se_candidatar se_conectar se_dedicar se_juntar se_opor se_referir`,
  em: `acreditar confiar consistir crer entrar ingressar insistir resultar se_cadastrar se_concentrar se_inscrever
    se_matricular`,
  com: `colaborar concordar lidar sonhar se_casar se_comunicar se_encontrar se_importar se_parecer se_preocupar`,
  por: `optar torcer se_apaixonar se_interessar`,
});

export const RECIPIENT_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  para: 'comprar construir cozinhar fazer guardar ligar preparar reservar',
});

export const INFINITIVE_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  a: `ajudar aprender autorizar chegar começar continuar convencer ensinar estimular forçar incentivar levar obrigar passar tender
    tornar voltar se_acostumar se_atrever se_comprometer se_dedicar se_dispor se_habituar se_limitar se_negar se_recusar
    acostumado apto autorizado disposto obrigado prestes`,
  de: `acabar acusar cansar cessar desistir esquecer gostar impedir lembrar parar proibir terminar tratar ter_medo ter_vontade
    se_abster se_arrepender se_certificar se_encarregar se_orgulhar`,
  em: 'concordar consistir hesitar insistir pensar se_empenhar interessado',
  para: 'contribuir convidar demorar lutar pedir servir se_esforçar se_preparar ansioso bom livre preparado pronto útil',
  por: 'optar',
  que: 'ter',
});

export const SUBJUNCTIVE_AFTER: ReadonlySet<string> =
  wordSet(`aconselhar adorar aguardar autorizar bastar deixar desejar duvidar esperar evitar exigir gostar impedir
  implorar lamentar mandar necessitar ordenar pedir permitir poder_ser precisar preferir proibir propor querer recear recomendar
  requerer solicitar sugerir temer ter_medo torcer
  bom comum difícil essencial fundamental importante impossível improvável indispensável melhor natural necessário normal
  obrigatório possível preciso preferível provável raro recomendável urgente
  a_fim_de_que a_menos_que a_não_ser_que ainda_que antes_que caso contanto_que embora mesmo_que nem_que para_que por_mais_que sem_que`);

/** The conjunctions after which the future is a subjunctive: quando ele *puder*. */
export const FUTURE_SUBJUNCTIVE_AFTER: ReadonlySet<string> = wordSet(
  'se quando enquanto assim_que logo_que sempre_que depois_que conforme',
);

export const BRIDGE_VERBS: ReadonlySet<string> =
  wordSet(`achar acreditar conseguir crer desejar dever esperar gostar ir parecer pensar poder
  precisar preferir pretender querer supor tentar`);

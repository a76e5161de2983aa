import { wordClasses } from '@kelma/core/plugin';
import type { AdverbClass } from '@kelma/romance';

export const ADVERBS: ReadonlyMap<string, AdverbClass> = wordClasses({
  linking: 'porém contudo entretanto todavia no_entanto portanto felizmente infelizmente além_disso por_isso aliás',
  sentence: `provavelmente talvez certamente possivelmente aparentemente evidentemente obviamente realmente finalmente geralmente
    normalmente simplesmente também então`,
  negative: 'nunca jamais nem tampouco',
  frequency: 'sempre já ainda frequentemente raramente quase às_vezes',
  degree: 'muito pouco bem mal melhor pior mais menos tão tanto bastante demais um_pouco',
  focus: 'só somente apenas até mesmo inclusive principalmente sobretudo cerca',
  time: 'ontem hoje amanhã agora anteontem cedo tarde depois antes logo antigamente',
  place: 'aqui aí ali lá cá fora dentro longe perto acima abaixo atrás adiante',
});

import { wordClasses } from '@kelma/core/plugin';
import type { AdverbClass } from '@kelma/romance';

export const ADVERBS: ReadonlyMap<string, AdverbClass> = wordClasses({
  linking:
    'cependant néanmoins toutefois pourtant ensuite puis heureusement malheureusement finalement en_revanche par_conséquent sinon',
  sentence: `probablement peut-être certainement sûrement sans_doute apparemment évidemment donc vraisemblablement effectivement
    également aussi alors ainsi enfin d'abord désormais généralement actuellement simplement bientôt`,
  negative: 'pas jamais guère point nullement aucunement nulle_part',
  frequency: 'toujours souvent déjà encore parfois rarement quelquefois longtemps récemment soudain à_peine vraiment',
  degree: `très trop assez bien mal mieux beaucoup peu un_peu plus moins tant autant si tellement presque fort tout complètement
    entièrement totalement extrêmement absolument particulièrement`,
  focus: 'même seulement surtout notamment uniquement environ que non',
  time: "hier aujourd'hui demain maintenant avant-hier après-demain tôt tard autrefois auparavant après avant plus_tard tout_de_suite",
  place: 'ici là là-bas ailleurs partout dehors dedans dessus dessous loin près devant derrière ensemble',
});

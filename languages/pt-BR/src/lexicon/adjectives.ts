import { wordList } from '@kelma/core/plugin';

/** The adjectives that stand before their noun, in their order there: os *outros bons* alunos. */
export const PRENOMINAL_ADJECTIVES: readonly string[] =
  wordList(`outro mesmo próprio primeiro segundo terceiro quarto quinto sexto
  sétimo oitavo nono décimo último penúltimo próximo único vários muito pouco mero bom mau ótimo péssimo belo meio`);

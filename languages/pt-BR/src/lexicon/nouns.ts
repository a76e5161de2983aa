import { wordSet } from '@kelma/core/plugin';
import { type NominalDifferences, Nominals, type NominalTables } from '@kelma/romance';
import { COLOURS, COMPOUND_PARTS } from './compounds.ts';
import * as TABLES from './nominals.generated.ts';

export const nominalDifferences = (tables: NominalTables): NominalDifferences => ({
  tables,
  compounds: COMPOUND_PARTS,
  colours: COLOURS,
  agentNouns: /^[^ -]{3,}(?:[dt]or|eiro)$/,
  abbreviationPlural: 's',
});

export const nominals: Nominals = new Nominals(nominalDifferences(TABLES));

export const PEOPLE: ReadonlySet<string> =
  wordSet(`adolescente adulto adversário advogado agente agricultor aluno amigo arquiteto
  assistente atleta ator autor avô bebê bombeiro cantor campeão candidato chefe cidadão cliente colega comerciante companheiro
  comprador consumidor convidado cozinheiro criança cunhado dançarino deputado desenvolvedor diretor dono doutor editor eleitor
  empregado empresário enfermeiro engenheiro escritor esposo estrangeiro estudante filho funcionário fundador garçom garoto gente
  gerente governador herói homem hóspede inimigo irmão jogador jovem juiz leitor líder mãe marido médico membro menino ministro moço
  morador mulher músico namorado neto paciente padeiro padre pai participante passageiro patrão pesquisador pessoa piloto pintor poeta
  policial prefeito presidente primo príncipe professor programador proprietário rainha rapaz rei secretário senador senhor sobrinho
  sócio sogro soldado técnico testemunha tio trabalhador tradutor treinador usuário vendedor visitante vítima vizinho`);

export const MASS_NOUNS: ReadonlySet<string> =
  wordSet(`açúcar água ajuda álcool amor ar areia armazenamento arroz atenção azeite barulho bateria café calma calor carne chuva
  combustível comida coragem cuidado dinheiro energia espaço estoque experiência farinha feijão fome frio gás gasolina gelo gente
  leite manteiga medo mel memória mundo música neve óleo ouro paciência poeira pressa sal saldo sangue sede sol sono sopa sorte
  sucesso tempo trabalho tráfego trânsito umidade vento vinho`);

export const PLURAL_NOUNS: ReadonlySet<string> = wordSet(
  'afazeres arredores cócegas férias fezes núpcias óculos olheiras parabéns pêsames trevas víveres',
);

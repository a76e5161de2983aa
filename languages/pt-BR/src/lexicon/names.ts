import { type KnownName, knownNames } from '@kelma/romance';

export const NAMES: ReadonlyMap<string, KnownName> = knownNames({
  places: {
    Fem: `África África_do_Sul Alemanha Amazônia América América_do_Norte América_do_Sul América_Latina Antártida Arábia_Saudita Argélia
      Argentina Ásia Austrália Áustria Bahia Bélgica Bolívia Bulgária Califórnia China Colômbia Coreia Coreia_do_Norte Coreia_do_Sul
      Costa_Rica Croácia Dinamarca Escócia Espanha Etiópia Europa Finlândia Flórida França Grã-Bretanha Grécia Guatemala Guiana Holanda
      Hungria Índia Indonésia Inglaterra Irlanda Islândia Itália Jamaica Líbia Nicarágua Nigéria Noruega Nova_Zelândia Oceania Palestina
      Paraíba Polônia Romênia Rússia Sérvia Síria Suécia Suíça Tailândia Tunísia Turquia Ucrânia Venezuela`,
    Masc: `Acre Afeganistão Amapá Amazonas Brasil Cairo Canadá Catar Ceará Chile Congo Distrito_Federal Egito Equador Espírito_Santo Haiti
      Irã Iraque Japão Líbano Maranhão Marrocos Mato_Grosso Mato_Grosso_do_Sul México Nepal Pará Panamá Paquistão Paraguai Paraná Peru
      Piauí Porto Quênia Reino_Unido Rio Rio_de_Janeiro Rio_Grande_do_Norte Rio_Grande_do_Sul Senegal Sudão Suriname Texas Tocantins
      Uruguai Vaticano Vietnã`,
    'Masc Plur': 'Açores Alpes Andes Emirados_Árabes_Unidos Estados_Unidos EUA Países_Baixos',
    'Fem Plur': 'Bahamas Filipinas Maldivas',
  },
  barePlaces: {
    Masc: 'Cabo_Verde Goiás Israel Moçambique Mônaco Pernambuco Portugal Sergipe Timor-Leste',
    Fem: `Alagoas Angola Belém Belo_Horizonte Berlim Brasília Buenos_Aires Cuba Curitiba Fortaleza Honduras Lisboa Londres Madri Manaus
      Minas_Gerais Nova_York Paris Porto_Alegre Roma Rondônia Roraima Salvador Santa_Catarina São_Paulo Tóquio`,
  },
  people: {
    Fem: `Alice Aline Beatriz Carmen Carol Clarice Conceição Cristiane Denise Eliane Elisabete Ester Gisele Inês Ingrid Irene Íris Isabel
      Ivone Jaqueline Laís Lourdes Michele Miriam Raquel Rute Simone Solange Sueli Taís Thaís Viviane`,
    Masc: 'Luca Lula',
  },
});

export const FEMININE_NAMES: RegExp = /a$/;

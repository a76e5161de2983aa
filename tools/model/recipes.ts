/** The treebanks that each model learns from, under `ud/<tag>/`. None of them is one that a figure is measured on. */
export const RECIPES: Readonly<Record<string, readonly string[]>> = {
  en: ['ewt-train', 'ewt23-train', 'atis-dev'],
  fr: ['sequoia-train', 'gsdpart-train', 'gsd-dev', 'democrat-silver'],
  de: ['gsdpart-train', 'pud-train'],
  'pt-BR': [
    'bosque-train',
    'bosquecp-train',
    'bosquecp-dev',
    'petrogold-dev',
    'porttinari-dev',
    'gsd-train',
    'gsd-dev',
  ],
  mt: ['mudt-train'],
};

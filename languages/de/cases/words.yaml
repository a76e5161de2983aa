# Model-labelled. The words of the checklist, the laws and the review page.
nouns: Frau Buch Stadt Mann Student Haus
names: Maria Oskar
transitives: sehen kaufen abholen
intransitives: schlafen ankommen
giving: geben
saying: sagen
copulas: sein
modals: können müssen
adjectives: groß gut interessant
adverbs: schnell oft
prepositions: in mit von für
subordinators: weil wenn

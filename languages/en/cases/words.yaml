# Model-labelled. The words of the checklist, the laws and the review page.
nouns: woman book city child hour sheep
names: Mary Oscar
transitives: see carry pick_up
intransitives: sleep arrive
giving: give
saying: say
copulas: be
modals: can must
adjectives: tall good interesting
adverbs: quickly often
prepositions: in with from
subordinators: because if

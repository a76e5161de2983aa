# Model-labelled. The words of the checklist, the laws and the review page.
nouns: mara ktieb belt tifel skola xemx
names: Marija Pawlu
transitives: ra kiteb xtara
intransitives: raqad wasal
giving: ta
saying: qal
copulas: kien
modals: seta' ried
adjectives: kbir sabiħ interessanti
adverbs: malajr dejjem
prepositions: fi ma' minn għal
subordinators: għax jekk

import { wordList } from '@kelma/core/plugin';

/** The forms from which a strong or mixed verb's others follow. */
export interface PrincipalParts {
  /** The third person of the present, where its vowel changes. */
  readonly third: string | undefined;
  readonly past: string;
  readonly participle: string;
  /** Konjunktiv II, where it is not the past with umlaut. */
  readonly subjunctive: string | undefined;
}

// Infinitive, third person if its vowel changes, past, participle, and Konjunktiv II if the past doesn't give it.
const VERBS = `
  backen:bäckt,backte,gebacken,backte befehlen:befiehlt,befahl,befohlen beginnen:,begann,begonnen beißen:,biss,gebissen
  bergen:birgt,barg,geborgen bersten:birst,barst,geborsten betrügen:,betrog,betrogen biegen:,bog,gebogen
  bieten:,bot,geboten binden:,band,gebunden bitten:,bat,gebeten blasen:bläst,blies,geblasen bleiben:,blieb,geblieben
  braten:brät,briet,gebraten brechen:bricht,brach,gebrochen brennen:,brannte,gebrannt,brennte bringen:,brachte,gebracht
  denken:,dachte,gedacht dreschen:drischt,drosch,gedroschen dringen:,drang,gedrungen dürfen:,durfte,gedurft
  empfehlen:empfiehlt,empfahl,empfohlen erlöschen:erlischt,erlosch,erloschen erschrecken:erschrickt,erschrak,erschrocken
   essen:isst,aß,gegessen fahren:fährt,fuhr,gefahren fallen:fällt,fiel,gefallen
  fangen:fängt,fing,gefangen fechten:ficht,focht,gefochten finden:,fand,gefunden flechten:flicht,flocht,geflochten
  fliegen:,flog,geflogen fliehen:,floh,geflohen fließen:,floss,geflossen fressen:frisst,fraß,gefressen
  frieren:,fror,gefroren gären:,gor,gegoren gebären:gebiert,gebar,geboren geben:gibt,gab,gegeben
  gedeihen:,gedieh,gediehen gehen:,ging,gegangen gelingen:,gelang,gelungen gelten:gilt,galt,gegolten
  genesen:,genas,genesen genießen:,genoss,genossen geschehen:geschieht,geschah,geschehen gewinnen:,gewann,gewonnen
  gießen:,goss,gegossen gleichen:,glich,geglichen gleiten:,glitt,geglitten glimmen:,glomm,geglommen
  graben:gräbt,grub,gegraben greifen:,griff,gegriffen haben:hat,hatte,gehabt halten:hält,hielt,gehalten
  hängen:,hing,gehangen hauen:,haute,gehauen,haute heben:,hob,gehoben heißen:,hieß,geheißen
  helfen:hilft,half,geholfen,hülfe kennen:,kannte,gekannt,kennte klimmen:,klomm,geklommen klingen:,klang,geklungen
  kneifen:,kniff,gekniffen kommen:,kam,gekommen können:,konnte,gekonnt kriechen:,kroch,gekrochen laden:lädt,lud,geladen
  lassen:lässt,ließ,gelassen laufen:läuft,lief,gelaufen leiden:,litt,gelitten leihen:,lieh,geliehen
  lesen:liest,las,gelesen liegen:,lag,gelegen lügen:,log,gelogen mahlen:,mahlte,gemahlen,mahlte meiden:,mied,gemieden
  melken:,molk,gemolken messen:misst,maß,gemessen misslingen:,misslang,misslungen mögen:,mochte,gemocht
  möchten:,mochte,gemocht
  müssen:,musste,gemusst nehmen:nimmt,nahm,genommen nennen:,nannte,genannt,nennte pfeifen:,pfiff,gepfiffen
  preisen:,pries,gepriesen quellen:quillt,quoll,gequollen raten:rät,riet,geraten reiben:,rieb,gerieben
  reißen:,riss,gerissen reiten:,ritt,geritten rennen:,rannte,gerannt,rennte riechen:,roch,gerochen ringen:,rang,gerungen
  rinnen:,rann,geronnen rufen:,rief,gerufen salzen:,salzte,gesalzen,salzte saufen:säuft,soff,gesoffen
  schaffen:,schuf,geschaffen scheiden:,schied,geschieden scheinen:,schien,geschienen scheißen:,schiss,geschissen
  schelten:schilt,schalt,gescholten,schölte scheren:,schor,geschoren schieben:,schob,geschoben
  schießen:,schoss,geschossen schinden:,schindete,geschunden,schindete schlafen:schläft,schlief,geschlafen
  schlagen:schlägt,schlug,geschlagen schleichen:,schlich,geschlichen schleifen:,schliff,geschliffen
  schleißen:,schliss,geschlissen schließen:,schloss,geschlossen schlingen:,schlang,geschlungen
  schmeißen:,schmiss,geschmissen schmelzen:schmilzt,schmolz,geschmolzen schneiden:,schnitt,geschnitten
  schreiben:,schrieb,geschrieben schreien:,schrie,geschrien schreiten:,schritt,geschritten
  schweigen:,schwieg,geschwiegen schwellen:schwillt,schwoll,geschwollen schwimmen:,schwamm,geschwommen,schwömme
  schwinden:,schwand,geschwunden schwingen:,schwang,geschwungen schwören:,schwor,geschworen,schwüre
  sehen:sieht,sah,gesehen sein:ist,war,gewesen singen:,sang,gesungen sinken:,sank,gesunken sinnen:,sann,gesonnen
  sitzen:,saß,gesessen spalten:,spaltete,gespalten,spaltete
  wägen:,wog,gewogen speien:,spie,gespien spinnen:,spann,gesponnen sprechen:spricht,sprach,gesprochen
  sprießen:,spross,gesprossen springen:,sprang,gesprungen stechen:sticht,stach,gestochen stehen:,stand,gestanden,stünde
  stehlen:stiehlt,stahl,gestohlen steigen:,stieg,gestiegen sterben:stirbt,starb,gestorben,stürbe stieben:,stob,gestoben
  stinken:,stank,gestunken stoßen:stößt,stieß,gestoßen streichen:,strich,gestrichen streiten:,stritt,gestritten
  tragen:trägt,trug,getragen treffen:trifft,traf,getroffen treiben:,trieb,getrieben treten:tritt,trat,getreten
  trinken:,trank,getrunken trügen:,trog,getrogen tun:,tat,getan verbleichen:,verblich,verblichen
  verderben:verdirbt,verdarb,verdorben,verdürbe verdrießen:,verdross,verdrossen vergessen:vergisst,vergaß,vergessen
  verlieren:,verlor,verloren verzeihen:,verzieh,verziehen wachsen:wächst,wuchs,gewachsen waschen:wäscht,wusch,gewaschen
  weichen:,wich,gewichen weisen:,wies,gewiesen wenden:,wandte,gewandt,wendete werben:wirbt,warb,geworben,würbe
  werden:wird,wurde,geworden werfen:wirft,warf,geworfen,würfe wiegen:,wog,gewogen winden:,wand,gewunden
  wissen:,wusste,gewusst wringen:,wrang,gewrungen ziehen:,zog,gezogen zwingen:,zwang,gezwungen`;

export const STRONG_VERBS: ReadonlyMap<string, PrincipalParts> = new Map(
  wordList(VERBS).map((entry) => {
    const [verb = '', third, past = '', participle = '', subjunctive] = entry.split(/[:,]/);
    return [verb, { third: third || undefined, past, participle, subjunctive }];
  }),
);

/** The present of the verbs that follow no rule in it, from *ich* to the plural *sie*. */
export const ODD_PRESENTS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    sein: 'bin bist ist sind seid sind',
    werden: 'werde wirst wird werden werdet werden',
    wissen: 'weiß weißt weiß wissen wisst wissen',
    dürfen: 'darf darfst darf dürfen dürft dürfen',
    können: 'kann kannst kann können könnt können',
    mögen: 'mag magst mag mögen mögt mögen',
    möchten: 'möchte möchtest möchte möchten möchtet möchten',
    müssen: 'muss musst muss müssen müsst müssen',
    sollen: 'soll sollst soll sollen sollt sollen',
    wollen: 'will willst will wollen wollt wollen',
  }).map(([verb, forms]) => [verb, wordList(forms)]),
);

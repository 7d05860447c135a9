### The help, the menu of a game, and what the game's things are for.

## A knight's readiness.

readiness-inactive = Inaktiv: verteidigt nicht und agiert nicht.
readiness-active = Aktiv: verteidigt und kann im nächsten Zug agieren.
readiness-ready = Bereit: verteidigt und kann agieren.

## What each development card does. It is printed on the card, so room is tight.

effect-soldier = Versetze den Räuber und raube eine Karte.
effect-road-building = Baue gratis zwei Straßen oder Schiffe.
effect-year-of-plenty = Nimm zwei beliebige Rohstoffe von der Bank.
effect-monopoly = Nenne einen Rohstoff; alle geben dir alles davon.
effect-victory-point = Ein Punkt, den die anderen nicht sehen.

## What each progress card does, likewise.

effect-foresight = Statt zu würfeln, bestimmst du beide Zahlenwürfel.
effect-scaffolding = Ein Stadtausbau kostet eine Handelsware weniger.
effect-wall-crew = Baue gratis eine Mauer.
effect-number-swap = Vertausche zwei Zahlen, aber keine 2, 6, 8 oder 12.
effect-bumper-crop = Nimm 2 Getreide je Ackerland an deinen Gebäuden.
effect-rich-seam = Nimm 2 Erz je Gebirge an deinen Gebäuden.
effect-city-grant = Baue eine Stadt für 1 Getreide und 2 Erz.
effect-road-crew = Baue gratis zwei Straßen oder, wo es sie gibt, Schiffe.
effect-training = Werte gratis einen oder zwei Ritter auf.
effect-landmark = Ein Punkt, sobald du die Karte ziehst.
effect-forced-swap = In diesem Zug tauscht jeder Gegner eine Handelsware gegen einen Rohstoff von dir.
effect-first-pick = Sieh die Hand eines Gegners mit mehr Punkten an und nimm 2 Karten.
effect-market-stall = Setze den Händler neben dein Gebäude: ein Punkt und 2:1 für diesen Rohstoff.
effect-market-day = Tausche für den Rest des Zugs eine Sorte 2:1 bei der Bank.
effect-resource-levy = Nenne einen Rohstoff und nimm jedem Gegner 2 davon.
effect-commodity-levy = Nenne eine Handelsware und nimm jedem Gegner 1 davon.
effect-shakedown = Versetze den Räuber und raube jedem Gegner am Feld eine Karte.
effect-turncoat = Ein Gegner verliert einen Ritter; du darfst einen gleich starken setzen.
effect-road-closure = Entferne Straße oder Schiff mit offenem Ende; eigene baust du anderswo neu.
effect-eviction = Vertreibe einen fremden Ritter von einer Kreuzung deiner Route.
effect-spoilage = Wer mindestens deine Punkte hat, wirft die halbe Hand ab.
effect-informant = Sieh die Fortschrittskarten eines Gegners an und nimm eine.
effect-muster = Aktiviere gratis alle deine Ritter.
effect-tribute = Wer mehr Punkte hat, gibt dir 2 Karten eigener Wahl.

## What level 3 of each track allows.

ability-science = Bringt dir ein Wurf außer der 7 nichts, nimm einen Rohstoff.
ability-trade = Tausche Handelswaren 2:1 bei der Bank.
ability-politics = Werte Ritter zu mächtigen auf.

## What can be bought, on the narrow buttons under the hand. "Activate" and "Promote" are verbs, done to a knight.

short-name-road = Straße
short-name-ship = Schiff
short-name-town = Siedlung
short-name-city = Stadt
short-name-knight = Ritter
short-name-activation = Aktivieren
short-name-promotion = Aufwerten
short-name-wall = Mauer
short-name-devcard = Karte

## Kinds of player: each level of bot's title and what to expect of it, and what a rival leans to. Each has one short line.

bot-title-dumb = Dummer Bot
bot-about-dumb = Harmlos und halb im Schlaf.
bot-title-random = Zufalls-Bot
bot-about-random = Tut irgendwas, ganz ohne Plan.
bot-title-smart = Schlauer Bot
bot-about-smart = Feste Regeln, handelt nie.
bot-title-beginner = Anfänger-Bot
bot-about-beginner = Lernt noch. Leicht zu schlagen.
bot-title-casual = Hobby-Bot
bot-about-casual = Spielt nett und handelt fair.
bot-title-skilled = Geübter Bot
bot-about-skilled = Schenkt dir keinen Sieg.
bot-title-expert = Experten-Bot
bot-about-expert = Zählt Karten. Schwer zu schlagen.
bot-title-master = Meister-Bot
bot-about-master = Denkt voraus. Der stärkste.
bot-loves-roads = Liebt lange Straßen
bot-loves-cities = Liebt Städte
bot-loves-cards = Liebt Karten
bot-loves-harbours = Liebt Häfen
not-a-bot = Mensch

## The menu of a game.

game-menu-help = Kosten und Regeln
game-menu-invite = Zuschauer einladen
game-menu-home = Startseite
game-menu-resign = Aufgeben
game-menu-resign-offline = Gerade besteht keine Verbindung zum Host.
game-menu-resign-old-host = Dafür braucht der Host ein neueres Quayholm.
game-menu-resign-question = Aufgeben?
game-menu-resign-detail = Ein Bot übernimmt deinen Platz bis zum Spielende. Du kannst bleiben und zuschauen.

## The help.

help-title = Kosten und Regeln
help-tab-every-game = Immer
help-tab-some-maps = Je nach Plan
help-tab-knights = Ritter
help-learn-knights = In einem kurzen Spiel lernen

## What each purchase is for, under its name and price.

help-use-ship = Schließt an deine Schiffe oder Gebäude an, auf Seeplänen.
help-use-road = Schließt an deine Straßen oder Gebäude an.
help-use-town = 1 Punkt. An deiner Straße, zwei Kanten von jedem Gebäude.
help-use-city = 2 Punkte. Ersetzt eine Siedlung und bringt das Doppelte.
help-use-devcard = Eine Entwicklungskarte.
help-use-knight = Einfach und inaktiv, auf einer freien Kreuzung deiner Routen. Du hast zwei je Rang.
help-use-activation = Der Ritter verteidigt sofort und kann ab deinem nächsten Zug agieren.
help-use-promotion = Ein Rang mehr, einmal je Zug und Ritter. Mächtig erst ab Politik 3.
help-use-wall = Eine je Stadt, drei insgesamt. Jede erlaubt bei einer 7 zwei Karten mehr.

## The rules of every game. Most entries are a heading and its text.

help-winning = Der Sieg
help-points = Punkte
help-points-usual = Erreiche zuerst im eigenen Zug das Ziel, meist { $count } Punkte.
help-points-here = Erreiche zuerst im eigenen Zug das Ziel, hier { $count } Punkte.
help-longest-road = Längste Straße
help-longest-road-text = 2 Punkte für die längste durchgehende Straße ab 5 Teilen. Ein fremdes Gebäude unterbricht sie.
help-largest-army = Größte Rittermacht
help-largest-army-text = 2 Punkte für die meisten ausgespielten Ritter, mindestens 3.
help-playing = Das Spiel
help-starting = Gründung
help-starting-text = Alle setzen eine Siedlung und eine Straße, dann noch einmal in umgekehrter Reihenfolge. Deine zweite Siedlung bringt einen Rohstoff von jedem Nachbarfeld.
help-starting-tournament = Alle setzen eine Siedlung und eine Straße, in umgekehrter Reihenfolge eine Stadt und eine Straße, dann eine dritte Straße. Deine Stadt bringt einen Rohstoff von jedem Nachbarfeld.
help-turn = Ein Zug
help-turn-text = Würfle, dann handle und baue, so viel du willst. Felder mit der gewürfelten Zahl beliefern jedes angrenzende Gebäude. Je mehr Pünktchen eine Zahl hat, desto öfter fällt sie.
help-seven = Die Sieben
help-seven-text = Wer mehr als { $count } Handkarten hat, wirft die Hälfte ab. Dann versetzt du den Räuber, dessen Feld nichts liefert, und raubst jemandem, der dort gebaut hat, eine Karte.
help-seven-friendly = Wer mehr als { $count } Handkarten hat, wirft die Hälfte ab. Dann versetzt du den Räuber, dessen Feld nichts liefert, und raubst jemandem, der dort gebaut hat, eine Karte. Er verschont alle mit höchstens 2 Punkten.
help-trading = Handel mit Spielern
help-trading-text = Mach in deinem Zug ein Angebot. Die anderen können annehmen, kontern oder ablehnen, und du wählst, mit wem du tauschst.
help-trading-off = Er ist unter „Hausregeln“ ausgeschaltet.
help-bank = Handel mit der Bank
help-bank-text = Gib 4 Karten einer Sorte für 1 andere. Mit einem Gebäude am Hafen reichen 3, beim Rohstoff des Hafens 2.
help-devcards = Entwicklungskarten
help-devcards-text = Spiele eine pro Zug, vor oder nach dem Würfeln, aber nicht in dem Zug, in dem du sie gekauft hast.
help-devcards-strict = Spiele eine pro Zug, nach dem Handeln, aber nicht in dem Zug, in dem du sie gekauft hast. Ein Ritter geht auch vor dem Würfeln.

## The rules of knights and barbarians.

help-knights-changes = Was sich ändert
help-knights-points = Punkte
help-knights-points-text = Das übliche Ziel ist 13. Es gibt weder Entwicklungskarten noch die Größte Rittermacht; dafür punkten Metropolen, die Abwehr, Wahrzeichen und der Händler.
help-knights-starting = Gründung
help-knights-starting-text = Dein zweites Gebäude ist eine Stadt. Sie bringt einen Rohstoff von jedem Nachbarfeld.
help-knights-dice = Drei Würfel
help-knights-dice-text = Zuerst gilt der Ereigniswürfel: Drei Seiten zeigen das Schiff, je eine einen Bereich. Dann bringt die Augensumme wie gewohnt Erträge.
help-knights-robber = Der Räuber schläft
help-knights-robber-text = Bis zum ersten Angriff heißt eine 7 nur: Wer zu viele Karten hat, wirft ab.
help-knights-defence = Abwehr
help-knights-attack = Nach einem Angriff
help-knights-attack-text = Hält die Insel stand, bringt die beste Abwehr einen Punkt, bei Gleichstand je eine Fortschrittskarte. Eine verlorene Stadt wird zur Siedlung; eine Metropole geht nie verloren. Danach sind alle Ritter inaktiv.
help-knights-action = Aktion eines Ritters
help-knights-action-text = Ein Ritter, der zu Beginn deines Zugs aktiv war, darf auf deinen Routen ziehen, einen schwächeren Ritter vertreiben oder den Räuber oder Seeräuber nebenan verjagen und rauben. Danach ist er inaktiv.
help-knights-blocking = Blockieren
help-knights-blocking-text = Ob aktiv oder nicht: Ein Ritter unterbricht fremde Routen, und auf seiner Kreuzung kann niemand bauen.
help-knights-cities = Städte
help-knights-levels = Stufen
help-knights-levels-text = Eine Stufe kostet ihre Zahl in der Handelsware des Bereichs, und du brauchst eine Stadt. Mit Stufe 1 ziehst du bei einer roten 1 oder 2, jede Stufe bringt eine Zahl dazu.
help-knights-track = Kostet { $good }. Ab Stufe 3: { $ability }
help-knights-metropolis = Metropolen
help-knights-metropolis-text = Wer zuerst Stufe 4 erreicht, bekommt 2 Punkte auf eine Stadt; wer zuerst Stufe 5 erreicht, holt oder behält sie für immer. Für beide Stufen brauchst du eine Stadt ohne Metropole, außer du hast die des Bereichs schon.
help-knights-decks = Die drei Stapel

## What some maps and the expansion add: a heading and its text, in the help and once as a tip.

topic-ships = Schiffe
topic-ships-text = Ein Schiff kostet Holz und Wolle und ist auf dem Wasser, was eine Straße an Land ist. Straßen und Schiffe verbinden sich nur an deinen Gebäuden, und beide zählen für die Längste Route.
topic-moving-ships = Schiffe versetzen
topic-moving-ships-text = Einmal pro Zug darfst du ein Schiff vom offenen Ende einer Linie versetzen, wenn du es nicht eben erst gebaut hast. Tippe auf das Schiff, dann auf sein Ziel.
topic-pirate = Der Seeräuber
topic-pirate-text = Statt des Räubers darfst du den Seeräuber auf ein Meerfeld schicken. Er beraubt jemanden, der dort ein Schiff hat, und neben ihm kann kein Schiff kommen oder gehen.
topic-gold = Gold
topic-gold-text = Eine Goldmine liefert Rohstoffe deiner Wahl: einen je Siedlung und zwei je Stadt.
topic-volcanoes = Vulkane
topic-volcanoes-text = Ein Vulkan liefert wie Gold und bricht dann aus. Ein Würfel bestimmt eine seiner Kreuzungen: Eine Siedlung dort geht verloren, eine Stadt wird zur Siedlung.
topic-fog = Nebel
topic-fog-text = Erreiche den Nebel mit einer Straße oder einem Schiff, um zu sehen, was darunter liegt. Wer ertragreiches Land entdeckt, erhält eine Karte.
topic-missing-numbers = Felder ohne Zahl
topic-missing-numbers-text = Erreichst du so ein Feld mit Straße oder Schiff, wird eine Zahl dafür gezogen. Ist keine mehr übrig, musst du eine von einer Heimatinsel nehmen, und deren Feld liefert nie wieder.
topic-placing-harbours = Häfen setzen
topic-placing-harbours-text = Auf diesem Spielplan setzt ihr vor dem Siedeln reihum die Häfen. Ein Hafen gehört niemandem: Er dient allen, die an seinen Stegen bauen.
topic-trade-routes = Handelswege
topic-trade-routes-text = Verbinde zwei Gebäude auf verschiedenen Inseln lückenlos, das bringt 1 Punkt. Gehören sie nicht derselben Person, punktet, wer mehr von der Linie gebaut hat.
topic-new-islands = Neue Inseln
topic-new-islands-text = Jede Insel, auf der du nicht gestartet bist, bringt Bonuspunkte, solange du dort ein Gebäude hast.
topic-regions = Regionen
topic-regions-text = Land mit goldenem Rand bringt Bonuspunkte, einmal je Region, solange du ein Gebäude daran hast. Niemand startet dort.
topic-gifts = Geschenke
topic-gifts-text = Das erste Schiff auf einem goldenen Paket behält es für immer: einen Punkt, eine Entwicklungskarte oder den Kurs eines Hafens, ohne dort zu bauen. Danach darfst du das Schiff weiter versetzen.
topic-paired-turns = Zusatzzüge
topic-paired-turns-text = Zu fünft oder sechst spielt nach jedem Zug, wer drei Plätze weiter links sitzt: ohne Würfeln und Spielerhandel, sonst aber mit allem, auch dem Sieg.
topic-between-turns = Bauen zwischen Zügen
topic-between-turns-text = Nach jedem Zug dürfen alle anderen mit ihren Handkarten bauen und Karten kaufen. Handeln, Karten spielen oder gewinnen kann dabei niemand.
topic-barbarians = Die Barbaren
topic-barbarians-text = Jedes Schiff auf dem Ereigniswürfel bringt sie einen Schritt näher, beim siebten greifen sie an. Gibt es dann mehr Städte als Ränge aktiver Ritter, verliert eine Stadt, wer am wenigsten verteidigt hat.
topic-knights = Ritter
topic-knights-text = Tippe auf deinen Ritter, um ihn zu aktivieren, aufzuwerten oder zu ziehen. Er verteidigt nur, solange er aktiv ist. Das zeigt sein Schwert, und die Spitzen am Schild zeigen seinen Rang.
topic-improvements = Handelswaren
topic-improvements-text = Städte an Wald, Weideland und Gebirge liefern Papier, Tuch und Münzen. Gib sie unter „Ausbau“ aus: Stufen bringen Fortschrittskarten, und wer zuerst Stufe 4 erreicht, erhält eine Metropole.
topic-progress-cards = Fortschrittskarten
topic-progress-cards-text = Du ziehst eine, wenn der Ereigniswürfel einen Bereich zeigt und der rote Würfel niedrig genug für deine Stufe ist. Spiele nach dem Würfeln unter „Karten“ beliebig viele und behalte höchstens 4.

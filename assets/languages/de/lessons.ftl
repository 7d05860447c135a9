### What the games of Learn teach.

## Each lesson is a heading and two sentences at most, on a small sheet. A word with a capital, such as Offer, Trade,
## Cards, Knight or Improve, is the label of a button, and Red is the colour that the learner goes by.

lesson-welcome = Willkommen an Land
lesson-welcome-text = Du bist Rot und spielst gegen zwei sanfte Bots bis 6 Punkte. Die Würfe sind hier vorgegeben, damit du alles schnell siehst.
lesson-settle = Setze eine Siedlung
lesson-settle-text = Sie zählt 1 Punkt und bringt Rohstoffe von ihren Nachbarfeldern. Wähle eine umkreiste Kreuzung, deren Zahlen viele Pünktchen haben: Die fallen am häufigsten.
lesson-road = Setze eine Straße
lesson-road-text = Spätere Siedlungen müssen an deinen Straßen stehen, mindestens zwei Schritte von jeder anderen. Richte diese auf freies Land.
lesson-settle-again = Und noch eine
lesson-settle-again-text = Deine zweite Siedlung liefert sofort eine Karte je Nachbarfeld. Suche Rohstoffe, die deiner ersten fehlen.
lesson-roll = Würfle um Rohstoffe
lesson-roll-text = Jeder Zug beginnt mit einem Wurf. Felder mit dieser Zahl beliefern alle, die dort gebaut haben, egal wer würfelt.
lesson-build = Baue
lesson-build-text = Jeder Knopf unter deiner Hand zeigt einen Preis; was dir fehlt, ist rot unterstrichen. Kaufe, was du kannst, und beende den Zug, oder frag die Glühbirne.
lesson-trade = Handle mit den anderen
lesson-trade-text = Dir fehlt etwas? Tippe auf eine Karte, die du übrig hast, wähle, was du dafür willst, und drücke „Anbieten“: Diese Bots sagen Ja, wenn sie können.
lesson-bank = Handle mit der Bank
lesson-bank-text = Unter „Handeln“ gibt dir die Bank für 4 gleiche Karten immer 1 beliebige. Baust du am Hafen, reichen 3 oder 2.
lesson-discard = Zu viele Karten
lesson-discard-text = Fällt eine 7, wirft die Hälfte ab, wer mehr als 7 Handkarten hat. Gib sie aus, bevor es wieder passiert.
lesson-robber = Der Räuber
lesson-robber-text = Eine 7 bringt nichts, und du versetzt den Räuber. Stell ihn auf das beste Feld eines Gegners, das dann nichts liefert, und raube dort eine Karte.
lesson-card = Entwicklungskarten
lesson-card-text = Für Wolle, Getreide und Erz gibt es eine Karte: Ritter, Straßen, Rohstoffe oder einen geheimen Punkt. Spiele sie ab dem nächsten Zug unter „Karten“.
lesson-win = Hol dir den Sieg
lesson-win-text = Jede Siedlung zählt 1 Punkt, als Stadt 1 mehr. Die längste Straße ab 5 Teilen zählt 2, ebenso die meisten Ritter ab 3.
lesson-knights-welcome = Ritter und Barbaren
lesson-knights-welcome-text = Du bist Rot, hast eine Siedlung und eine Stadt und spielst mit vorgegebenen Würfen bis 6 Punkte. Es gibt keine Entwicklungskarten, dafür einen dritten Würfel.
lesson-recruit = Wirb einen Ritter an
lesson-recruit-text = Die Leiste über der Insel warnt, dass deine Stadt bedroht ist: Jeder Bot hat einen Ritter, du nicht. Drücke „Ritter“ und setze einen an deine Straße.
lesson-activate = Aktiviere ihn
lesson-activate-text = Ein Ritter verteidigt nur, wenn er aktiv ist; das zeigt sein Schwert. Tippe auf deinen Ritter auf der Insel und aktiviere ihn für ein Getreide.
lesson-promote = Stelle die beste Abwehr
lesson-promote-text = Deine Stadt ist sicher, und hält die Insel stand, bringt die beste Abwehr einen Punkt. Tippe wieder auf deinen Ritter und werte ihn auf, dann zählt er 2.
lesson-after-the-attack = Nach einem Angriff
lesson-after-the-attack-text = Alle Ritter sind wieder inaktiv, und die Barbaren beginnen von vorn. Der Räuber hat bisher geschlafen, ab jetzt versetzt ihn eine 7.
lesson-improve = Baue deine Städte aus
lesson-improve-text = Eine Stadt liefert als zweite Karte Papier, Tuch oder Münzen statt Holz, Wolle oder Erz. Drücke „Ausbau“ und stecke dein Papier in die Wissenschaft.
lesson-orders = Ritter unterwegs
lesson-orders-text = Ein Ritter, der zu Beginn deines Zugs aktiv war, darf auf deinen Straßen ziehen, einen schwächeren vertreiben oder den Räuber nebenan verjagen. Danach ist er inaktiv.
lesson-metropolis = Siege mit einer Metropole
lesson-metropolis-text = Wer in einem Bereich zuerst Stufe 4 erreicht, macht eine Stadt zur Metropole: 2 Punkte mehr und sicher vor Angriffen. Spare dafür 4 Papier; eine Mauer schützt 2 Karten mehr vor der 7.

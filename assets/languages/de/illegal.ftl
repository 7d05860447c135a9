### Why the rules refuse a move.

## Refusals. Each is shown in a bubble, or under a button that cannot be pressed.

illegal-game-over = Das Spiel ist vorbei.
illegal-not-your-turn = Du bist nicht am Zug.
illegal-others-discarding = Warte, bis die anderen abgeworfen haben.
illegal-others-picking = Warte, bis die anderen ihr Gold eingetauscht haben.
illegal-not-asked = Das ist jetzt nicht dran.
illegal-roll-first = Würfle zuerst.
illegal-already-rolled = Du hast schon gewürfelt.
illegal-still-trading = Beende zuerst den Handel.
illegal-trading-over = Der Handel ist für diesen Zug vorbei.
illegal-only-building = Zwischen Zügen darfst du nur bauen und Karten kaufen.
illegal-occupied = Dort steht schon etwas.
illegal-too-close = Das ist zu nah an einem anderen Gebäude.
illegal-not-connected = Das schließt nicht an deine Straßen an.
illegal-not-your-town = Eine Stadt ersetzt eine deiner Siedlungen.
illegal-not-land = Das liegt nicht an Land.
illegal-not-astart-island = Auf dieser Insel kannst du nicht starten.
illegal-unsafe-start = Neben Nebel oder Vulkan kannst du nicht starten.
illegal-not-aport-site = Ein Hafen gehört an die Küste seiner Insel, abseits von Nebel und anderen Häfen.
illegal-not-adonor = Dieses Feld kann seine Zahl nicht abgeben.
illegal-no-ships = Auf diesem Spielplan gibt es keine Schiffe.
illegal-not-sea = Ein Schiff braucht Wasser.
illegal-ship-not-connected = Das schließt nicht an deine Schiffe oder Gebäude an.
illegal-pirate-blocks = Diese Gewässer beherrscht der Seeräuber.
illegal-not-your-ship = Dort hast du kein Schiff.
illegal-one-ship-per-turn = Du hast in diesem Zug schon ein Schiff versetzt.
illegal-ship-just-built = Ein neues Schiff lässt sich erst im nächsten Zug versetzen.
illegal-ship-not-open = Nur ein Schiff am offenen Ende einer Linie lässt sich versetzen.
illegal-nowhere-to-sail = Dieses Schiff kann nirgends hin.
illegal-no-ship-can-move = Du hast kein Schiff, das sich versetzen lässt.
illegal-bank-empty = Die Bank hat keine Karten.
illegal-robber-must-move = Der Räuber muss auf ein anderes Feld.
illegal-pirate-must-move = Der Seeräuber muss auf ein anderes Feld.
illegal-into-fog = Weder Räuber noch Seeräuber gehen in den Nebel.
illegal-spared = Wer höchstens 2 Punkte hat, wird verschont.
illegal-not-avictim = Diese Person kannst du hier nicht berauben.
illegal-card-not-held = Diese Karte hast du nicht.
illegal-bought-this-turn = In diesem Zug gekauft.
illegal-one-card-per-turn = Du hast in diesem Zug schon eine Karte gespielt.
illegal-victory-is-automatic = In diesem Spiel zählen Punkte von selbst.
illegal-player-trades-off = In diesem Spiel gibt es keinen Spielerhandel.
illegal-one-sided = Jede Seite muss etwas geben.
illegal-same-resource = Dieselbe Sorte darf nicht auf beiden Seiten stehen.
illegal-no-such-offer = Dieses Angebot gilt nicht mehr.
illegal-own-offer = Auf dein eigenes Angebot kannst du nicht antworten.
illegal-not-agreed = Diese Person hat dem nicht zugestimmt.
illegal-no-knights = Dieses Spiel läuft ohne Ritter und Barbaren.
illegal-no-devcards = Im Spiel mit Rittern gibt es keine Entwicklungskarten.
illegal-others-choosing = Warte, bis die anderen gewählt haben.
illegal-not-achoice = Das steht nicht zur Wahl.
illegal-only-resources = Wähle Rohstoffe, keine Handelswaren.
illegal-no-commodity = In diesem Tausch ist keine Handelsware.
illegal-fallen-city-first = Baue zuerst deine gefallene Stadt wieder auf.
illegal-not-awall-site = Eine Mauer gehört unter eine deiner Städte, die noch keine hat.
illegal-needs-city = Zum Ausbauen brauchst du eine Stadt.
illegal-needs-free-city = Du brauchst eine Stadt ohne Metropole.
illegal-last-level = Du hast die letzte Stufe erreicht.
illegal-not-your-knight = Dort hast du keinen Ritter.
illegal-already-active = Dieser Ritter ist schon aktiv.
illegal-knight-inactive = Aktiviere diesen Ritter zuerst.
illegal-just-activated = Ein eben aktivierter Ritter agiert erst im nächsten Zug.
illegal-already-mighty = Dieser Ritter ist schon mächtig.
illegal-promoted-this-turn = Dieser Ritter wurde in diesem Zug schon aufgewertet.
illegal-needs-politics = Mächtige Ritter erfordern Politik Stufe 3.
illegal-no-path = Deine Routen führen nicht dorthin.
illegal-not-weaker = Ein Ritter vertreibt nur schwächere fremde Ritter.
illegal-nothing-to-chase = Dieser Ritter steht nicht beim Räuber oder Seeräuber.
illegal-too-many-progress-cards = Spiele Fortschrittskarten oder wirf sie ab, bis du 4 hast.
illegal-within-progress-limit = Fortschrittskarten darfst du nur abwerfen, wenn du mehr als 4 hast.
illegal-no-swap-due = Diese Person kannst du jetzt nicht zum Tausch zwingen.
illegal-no-level-in-reach = Du kannst keine nächste Stufe bezahlen, auch nicht mit einer Karte Nachlass.
illegal-no-numbers-to-swap = Es lassen sich keine zwei Zahlen vertauschen.
illegal-no-rival-has-cards = Kein Gegner hat eine Karte.
illegal-no-leader-has-cards = Niemand mit mehr Punkten als du hat eine Karte.
illegal-no-merchant-site = Es gibt kein neues Feld für den Händler.
illegal-robber-sleeps = Der Räuber schläft bis zum ersten Angriff der Barbaren.
illegal-no-rival-has-knights = Kein Gegner hat einen Ritter.
illegal-no-open-link = Keine Straße und kein Schiff hat ein offenes Ende.
illegal-no-knight-to-evict = Auf deinen Routen steht kein fremder Ritter.
illegal-nothing-to-spoil = Kein Gegner mit mindestens deinen Punkten hat 2 Karten.
illegal-no-rival-has-progress = Kein Gegner hat eine Fortschrittskarte.
illegal-closed-island = Auf dieser Insel darf niemand bauen.
illegal-barred-start = Dort kannst du auf diesem Spielplan nicht starten.
illegal-paired-turn = Im Zusatzzug gibt es weder Würfeln noch Spielerhandel.
illegal-other = Das erlauben die Regeln nicht.
illegal-cannot-afford = Du brauchst noch { $cards }.
illegal-bank-lacks = Die Bank hat { $cards } zu wenig.
illegal-wrong-count = Wähle genau { $count }.
illegal-too-few-points = { $count ->
        [one] Zum Sieg fehlt dir noch { $count } Punkt.
       *[other] Zum Sieg fehlen dir noch { $count } Punkte.
    }
illegal-no-site = Du hast keinen Platz für { $item-a }.
illegal-no-hex-of = Keines deiner Gebäude grenzt an ein Feld, das { $good } liefert.
illegal-no-knight-of-rank = { $rank ->
        [1] Deine beiden einfachen Ritter sind schon im Spiel.
        [2] Deine beiden starken Ritter sind schon im Spiel.
       *[3] Deine beiden mächtigen Ritter sind schon im Spiel.
    }

## No piece is left.

illegal-none-left-road = Alle deine Straßen sind verbaut.
illegal-none-left-ship = Alle deine Schiffe sind verbaut.
illegal-none-left-town = Alle deine Siedlungen sind verbaut. Eine Stadt macht eine frei.
illegal-none-left-city = Alle deine Städte sind verbaut.
illegal-none-left-devcard = Der Stapel ist leer.
illegal-none-left-wall = Alle deine Mauern sind verbaut.
illegal-none-left-knight = Deine beiden einfachen Ritter sind schon im Spiel. Aufwerten macht einen frei.
illegal-none-left-activation = Du hast keinen inaktiven Ritter.
illegal-none-left-promotion = Keiner deiner Ritter lässt sich jetzt aufwerten.

## Another step comes first.

illegal-owed-place-town = Setze zuerst deine Siedlung.
illegal-owed-place-city = Setze zuerst deine Stadt.
illegal-owed-place-link = Setze zuerst deine Straße.
illegal-owed-discard = Wirf zuerst ab.
illegal-owed-move-robber = Versetze zuerst den Räuber.
illegal-owed-rob = Wähle zuerst, wen du beraubst.
illegal-owed-place-port = Setze zuerst den Hafen.
illegal-owed-pick-gold = Tausche zuerst dein Gold ein.
illegal-owed-roll-volcano = Würfle zuerst für den Vulkan.
illegal-owed-swap-chit = Wähle zuerst eine Zahl zum Versetzen.
illegal-owed-special-build = Beende zuerst das Bauen.
illegal-owed-play = Beende zuerst deinen Zug.
illegal-owed-answer = Antworte zuerst auf das Angebot.
illegal-owed-resolve-total = Warte zuerst auf die Würfel.
illegal-owed-choose-deck = Wähle zuerst einen Stapel zum Ziehen.
illegal-owed-lose-city = Wähle zuerst die Stadt, die geplündert wird.
illegal-owed-discard-progress = Wirf zuerst eine Fortschrittskarte ab.
illegal-owed-take-relief = Wähle zuerst einen Rohstoff.
illegal-owed-place-metropolis = Setze zuerst deine Metropole.
illegal-owed-retreat = Ziehe zuerst deinen vertriebenen Ritter.
illegal-owed-train = Werte zuerst einen zweiten Ritter auf oder verzichte.
illegal-owed-swap-commodity = Gib zuerst eine Handelsware.
illegal-owed-first-pick = Wähle zuerst, welche Karten du nimmst.
illegal-owed-give-up-knight = Wähle zuerst den Ritter, der geht.
illegal-owed-place-turncoat = Setze zuerst deinen neuen Ritter oder verzichte.
illegal-owed-rebuild-road = Baue zuerst deine Straße neu oder verzichte.
illegal-owed-rebuild-ship = Baue zuerst dein Schiff neu oder verzichte.
illegal-owed-inform = Nimm zuerst eine Fortschrittskarte oder verzichte.
illegal-owed-pay-tribute = Wähle zuerst, welche Karten du gibst.

### Our own maps, the page that offers them, and sharing a map.

## Each map's title, blurb and places. A place is named inside a sentence, in this one form, so a name that needs no
## article is easiest.

map-classic-title = Klassisch
map-classic-blurb = Eine Insel, fünf Rohstoffe und ein Wettlauf bis zehn Punkte.
place-the-island = Eiland

map-classic-large-title = Klassisch groß
map-classic-large-blurb = Eine breitere Insel mit Platz für fünf oder sechs.

map-outer-isles-title = Außeninseln
map-outer-isles-blurb = Segle von der engen Heimat zu vier Inselchen, zwei davon reich an Gold.
place-hearthland = Heimland
place-gull-rock = Möwenfels
place-dawn-cay = Morgensand
place-seal-skerry = Robbenholm
place-dusk-cay = Abendsand

map-the-veil-title = Der Schleier
map-the-veil-blurb = Nebel verbirgt beide Kaps und alles jenseits der Bucht.
place-crescent-coast = Sichelland
place-the-veil = Schleierland

map-cinder-ring-title = Aschering
map-cinder-ring-blurb = Vulkane liefern, was du willst, und holen sich ab und zu eine Siedlung.
place-ashmount = Aschberg
place-the-ember = Glutholm
place-smoke-reef = Rauchriff
place-glass-reef = Glasriff

map-thinning-fields-title = Karge Felder
map-thinning-fields-blurb = Die äußeren Inseln haben keine Zahlen, und bald gibt es nur noch die aus der Heimat.
place-old-acre = Altacker
place-north-fallow = Nordbrach
place-east-fallow = Ostbrach
place-west-fallow = Westbrach

map-two-shores-title = Zwei Ufer
map-two-shores-blurb = Setzt die Häfen selbst und punktet mit jedem Handelsweg über den Sund.
place-westshore = Weststrand
place-eastshore = Oststrand

map-wide-waters-title = Weite See
map-wide-waters-blurb = Drei Heimatinseln umringen einen Nebel, der Gold und Feuer birgt.
place-northreach = Norderland
place-eastreach = Osterland
place-westreach = Westerholm
place-the-smoulder = Schwelholm

map-head-to-head-title = Kopf an Kopf
map-head-to-head-blurb = Eine enge Insel für zwei, mit knapper Bank und reicher Mitte, in der niemand startet.

map-past-the-dunes-title = Hinter den Dünen
map-past-the-dunes-blurb = Durchquere oder umsegle die Wüste: Das Land dahinter und jedes Inselchen zählt 2 Punkte.
place-greenshore = Grünstrand
place-morning-key = Morgenoog
place-evening-key = Abendoog
place-the-far-ridge = Fernkamm

map-gift-rocks-title = Gabenfelsen
map-gift-rocks-blurb = Auf den Felsen siedelt niemand, doch das jeweils erste Schiff findet Punkt, Karte oder Hafen.
place-longholm = Langholm
place-the-north-rocks = Nordfels
place-the-south-rocks = Südfels

map-broad-acres-title = Weites Land
map-broad-acres-blurb = Ein langes Spiel auf viel Land, mit mehr Figuren und einem öden Grat in der Mitte.
place-the-acres = Breitacker

## Names that the editor gives to new islands and regions, and to a new map.

place-driftwood-key = Treibholzoog
place-tern-isle = Schwalbenholm
place-saltmarsh = Salzmarsch
place-kelp-holm = Tangholm
place-far-cairn = Fernstein
place-otter-point = Otterhörn
place-windward = Luvland
place-leeward = Leeland
place-last-light = Letztlicht
place-islet = Eiland { $number }
place-the-far-side = Drübenland
place-the-outback = Hinterland
place-the-uplands = Oberland
place-the-marches = Grenzland
place-the-wilds = Wildland
map-untitled = Mein Spielplan

## Choosing a map.

maps-title = Spielplan wählen
maps-open-file = Plandatei öffnen
maps-make-one = Erstellen
maps-surprise-me = Überraschung
maps-paste-link = Link einfügen
maps-cannot-use = Spielplan nicht nutzbar
maps-edit = { $map } bearbeiten
maps-has-flaw = Der Plan hat einen Mangel

## Sharing a map.

map-share-title = Spielplan teilen
map-share-about = Der Link enthält den ganzen Spielplan. Andere öffnen ihn oder fügen ihn unter „Spielplan wählen“ ein.
map-share-copy = Link kopieren
map-share-send = Link senden
map-share-download = Datei herunterladen
map-share-copied = Kopiert.
map-share-file = Seine Datei ist { $file }

## Surprise me, which makes up a map. "It" is the map.

surprise-one-island = Eine Insel
surprise-with-islets = Mit Inselchen
surprise-players = Spieler
surprise-another = Noch einer
surprise-change = Ändern
surprise-play = Spielen
surprise-title = Überraschung { $number }
surprise-island-blurb = Eine Insel, die noch niemand gesehen hat.
surprise-islets-blurb = Eine Heimat und Inselchen, die besiedelt je 2 Punkte zählen.

## What a sign on the board says when it is tapped.

sign-gift = Ein Geschenk für das erste Schiff hier: { $gift }.
sign-region = { $count ->
        [one] Ein Gebäude in dieser Region bringt einmalig { $count } Punkt mehr.
       *[other] Ein Gebäude in dieser Region bringt einmalig { $count } Punkte mehr.
    }
sign-no-setup = Hier darf niemand starten.
sign-closed = Auf dieser Insel darf niemand bauen.
sign-barren = Dieses Land bekommt nie eine Zahl.
sign-start = Auf dieser Insel wird gestartet.

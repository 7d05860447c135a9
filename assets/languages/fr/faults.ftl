## Around a fault.

fault-sentence = { $cause }.
fault-on-line = erreur du plateau à la ligne { $line } : { $cause }
fault-in-file = { $file } : { $cause }

## Why a game cannot start.

fault-wrong-seats = ce plateau accueille de { $fewest } à { $most } joueurs, pas { $seats }
fault-low-target = une partie se joue en { $least } points au moins, pas { $target }

## What is amiss with a map that can be dealt. The editor has room for two or three short lines.

fault-no-income = personne ne peut gagner, car aucune terre constructible n’a de numéro : ajoutes-en
fault-target-out-of-reach = impossible d’atteindre { $target } points, il n’y en a que { $most } : baisse l’objectif
fault-target-barely-in-reach = { $target } points sont à peine atteignables, la partie risque de ne pas finir : vise plutôt { $likely }
fault-reds-touch = un 6 ou un 8 en touche un autre, ce qui fait un croisement très riche

## A map's code, which is what its link holds. Keep QMAP1- and .END as they are.

fault-not-a-code = ce n’est pas un code de plateau, qui commence par QMAP1-
fault-code-too-long = le code est trop long : la limite est de { $limit } caractères
fault-code-cut = le code est tronqué : recopie-le jusqu’au .END final
fault-code-damaged = le code est abîmé : recopie-le

## Why a map cannot be played. $island is a name. A port is a harbour.

fault-no-land = il n’y a pas encore de terre
fault-too-many-numbers = cette liste a { $count } numéros : réduis-la à { $limit } au plus
fault-crowded-port = ce port touche la brume, ou partage un croisement ou une tuile de mer avec un autre
fault-gift-without-ships = seul un bateau peut prendre un cadeau, et ce plateau n’en a pas
fault-gift-out-of-reach = aucune ligne de { $ships } bateaux n’atteint ce cadeau
fault-no-start-island = trop peu de place pour commencer : il n’y a pas d’île de départ (`start = true`)
fault-too-little-room = trop peu de place : { $seats } joueurs ont besoin de { $needed } croisements, et les îles de départ en ont { $room }
fault-missing-good = aucune île de départ ne produit { $good-any }
fault-island-without-ships = impossible d’atteindre { $island } : le plateau n’a pas de bateaux
fault-island-out-of-reach = impossible d’atteindre { $island } : aucune ligne de { $ships } bateaux n’y mène
fault-reds-together = impossible de séparer les 6 et les 8 sur { $island }
fault-board-too-large = le plateau est trop grand : la limite est de { $hexes } tuiles et { $edges } arêtes, mer comprise
fault-bad-name = un titre ou un nom doit tenir sur une ligne de 1 à { $limit } lettres
fault-too-many-islands = il y a trop d’îles : la limite est de { $limit }
fault-fog-without-ships = la brume peut cacher la mer, il faut donc des bateaux
fault-deck-too-large = la pioche contient au plus { $limit } cartes
fault-bad-regions = il y a au plus { $limit } régions, chacune avec de la terre et un bonus de 1 à { $bonus }
fault-too-many-gifts = il y a trop de cadeaux : la limite est de { $limit }
fault-bad-gift = un cadeau demande une arête à lui, bordée de mer, avec le plateau des deux côtés

## Why a file cannot be opened. "It" is the file, and $cause is in English. A record is a saved game.

fault-file-empty = le fichier est vide
fault-file-too-large = le fichier est trop gros : la limite est de { $limit }
fault-file-too-deep = le fichier est trop imbriqué : la limite est de 127 niveaux
fault-file-cut = le fichier est tronqué
fault-file-foreign = ce n’est pas une partie de Quayholm
fault-file-inheritance = le fichier est abîmé : il hérite de plus de coups qu’il n’en a
fault-file-checksum = le fichier a été modifié : sa somme de contrôle ne correspond pas
fault-file-unreadable = le fichier est illisible : { $cause }
fault-file-not-json = ce n’est pas du JSON valide : { $cause }
fault-file-damaged = le fichier est abîmé : { $cause }
fault-file-board-damaged = son plateau est abîmé : { $cause }
fault-file-position-damaged = sa position est abîmée : { $cause }
fault-file-edited = le fichier a été modifié : { $cause }
fault-file-dice-edited = le fichier a été modifié. { $cause }
fault-file-newer-version = le fichier est en version { $version }, d’un Quayholm plus récent ; celui-ci lit jusqu’à la version { $newest }
fault-file-unknown-bot = il faut un bot, { $bot }, que ce Quayholm n’a pas
fault-file-newer = le fichier vient d’un Quayholm plus récent

## Trouble with the data folder.

storage-cannot-save = Sauvegarde impossible
storage-nothing-kept = Tu peux continuer, mais rien n’est sauvegardé.

    { $folder } : { $cause }

storage-cannot-read-settings = Réglages illisibles
storage-left-alone = Le fichier reste tel quel, et les changements ne sont pas gardés.
storage-unread = { $file } : { $cause }.

    { $sequel }

storage-settings-set-aside = Il est mis de côté sous le nom { $file }, et les réglages repartent de zéro.
storage-cannot-read-draft = Brouillon illisible
storage-draft-out-of-bounds = il sort des limites d’un plateau
storage-draft-set-aside = Il est mis de côté sous le nom { $file }.

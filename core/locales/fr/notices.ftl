no_game = Aucune partie en cours. Commencez-en une.
no_such_square = Cette case n’est pas dans la grille { dimensions }.
no_such_digit = Cette grille se remplit avec les chiffres de 1 à { $size }.
cannot_be_opened = Ouverture impossible : { $fault }.
bad_date = Ce n’est pas une date. Écrivez-la sous la forme AAAA-MM-JJ.
has_no_answer = Cette grille n’a pas de solution.
has_several_answers = Cette grille a plusieurs solutions.
too_hard_to_check = Il serait trop long de vérifier que cette grille n’a qu’une solution.
could_not_generate = Aucune grille n’a pu être créée cette fois. Veuillez réessayer.
no_hint = Impossible de trouver l’étape suivante pour cette grille.
no_notes_to_copy = Choisissez d’abord une case qui a des notes.
rule_is_broken = Rien n’a été inscrit, car une règle n’est pas respectée dans la case sélectionnée. Corrigez d’abord cette erreur.
no_checkpoint = Aucun repère n’est posé.
nothing_selected = Choisissez d’abord une case.
is_paused = La partie est en pause.
already_solved = Cette grille est déjà résolue.

notice_title =
    { $is_about_the_puzzle ->
        [yes] À propos de cette grille
       *[no] À propos de vos parties
    }
hidden_sign_rule = Un « ? » cache le signe : c’est l’une des quatre opérations sur deux cases, une addition ou une multiplication au-delà.
long_cage_rule = Pour soustraire ou diviser sur trois cases ou plus, partez du plus grand chiffre, puis retirez-lui tous les autres, ou divisez-le par eux.
won_before = Vous avez déjà résolu cette grille : vous la rejouez donc. Elle ne compte ni pour les records ni pour vos acquis.
helped_before = Vous avez déjà reçu de l’aide pour cette grille : cette partie compte donc comme une partie avec aide.
game_cut_back = Une partie enregistrée était endommagée : elle reprend à son dernier coup intact. Le fichier endommagé est conservé.
game_lost = Une partie enregistrée était manquante, ou trop endommagée pour être ouverte. Tout fichier endommagé est conservé.
results_damaged = Certains de vos scores étaient endommagés ou manquants. Ce qui a pu être lu est là, et tout fichier endommagé est conservé.
skills_damaged = Le suivi de vos acquis était en partie endommagé ou manquant. Ce qui a pu être lu est là, et tout fichier endommagé est conservé.
help_damaged = Le suivi des grilles où vous avez reçu de l’aide était en partie endommagé ou manquant. Tout fichier endommagé est conservé.
review_lost = Les coups d’une partie terminée étaient endommagés ou manquants : elle n’a donc pas de bilan. Tout fichier endommagé est conservé.
place_damaged = Le fichier qui mémorise votre dernière page était endommagé : l’application peut s’ouvrir sur une autre.
draft_damaged = La grille que vous recopiiez était endommagée ou manquante. Tout fichier endommagé est conservé.
settings_damaged = Vos réglages étaient endommagés ou manquants : ceux d’origine ont été rétablis.
share_failed = Impossible d’enregistrer ou d’envoyer le fichier. Réessayez, ou choisissez une autre destination.
newer_save = Certaines données viennent d’une version plus récente de Calcudoku. Elles sont mises de côté, et reviendront après la mise à jour.
taken_back = Les données trop récentes mises de côté sont de retour, avec ce que vous avez joué depuis.
unreadable_save = Certaines de vos données n’ont pas pu être lues. Elles ont été laissées telles quelles.
cannot_save = Impossible d’enregistrer vos coups pour l’instant : le stockage est peut-être plein ou en lecture seule. Vous pouvez continuer à jouer, l’enregistrement sera retenté.
not_saved = Ceci n’est pas enregistré : c’est impossible tant que le stockage est plein ou en lecture seule, et ce sera perdu si l’application se ferme avant.

backup_added = La sauvegarde a ajouté { count_of_games } et { count_of_results }.
backup_added_nothing = La sauvegarde a été lue. Ses parties et ses scores étaient déjà tous là.
win_was_helped = La sauvegarde indique que vous avez reçu de l’aide pour une grille résolue ici : cette victoire compte donc comme obtenue avec aide.
own_settings_kept = Les réglages choisis ici ont été gardés, et non ceux de la sauvegarde.
draft_behind_own = Elle contenait aussi une grille en cours de saisie. Touchez Annuler dans votre brouillon pour la retrouver.
too_much_to_back_up = Aucune sauvegarde n’a été créée : elle dépasserait 32 Mo ou 20 000 parties en cours, trop pour être importée.
backup_refused =
    { $fault ->
        [Unreadable] Ce fichier est vide ou illisible. S’il est stocké en ligne, téléchargez-le d’abord. Rien n’a été modifié.
        [NotABackup] Ce fichier n’est pas une sauvegarde de Calcudoku. Rien n’a été modifié.
        [TooLarge] Ce fichier dépasse 32 Mo, c’est trop pour une sauvegarde. Rien n’a été modifié.
        [TooManyGames] Cette sauvegarde contient plus de 20 000 parties en cours, c’est trop. Rien n’a été modifié.
        [Newer] Cette sauvegarde vient d’une version plus récente de Calcudoku : faites d’abord la mise à jour. Rien n’a été modifié.
        [Reformatted] Cette sauvegarde a été modifiée après son export, sans doute par un éditeur. Utilisez le fichier tel qu’il a été exporté. Rien n’a été importé.
        [Altered] Cette sauvegarde a été modifiée après son export, ou est endommagée. Rien n’a été importé.
       *[Damaged] Cette sauvegarde est tronquée ou endommagée. Rien n’a été modifié.
    }

busy_with =
    { $work ->
        [NewPuzzle] Création d’une grille…
        [Help] Réflexion en cours…
        [Review] Analyse de la partie…
        [Checking] Vérification de la grille…
        [Scanning] Lecture de l’image…
        [Printout] Mise en page…
        [Import] Ajout de la sauvegarde…
       *[Export] Création de la sauvegarde…
    }
said_cancelled = Opération annulée.

extension Lexicon {
    static let french: Lexicon = Lexicon(
        .french,
        phrases: [
            FrenchWords.markers, FrenchWords.cues, FrenchWords.smallWords, FrenchWords.things, FrenchWords.verbs,
        ],
        respellings: FrenchWords.respellings, amounts: FrenchWords.amounts, impliedSubject: "utilisateur",
        forms: FrenchWords.forms)
}

private enum FrenchWords {
    static let markers: [String: String] = [
        "filler": """
        le | la | les | l | un | une | des | du | de | d | ce | cet | cette | votre | vos | me | m | se | s | vous | lui |
        y | maintenant | alors | aussi | bien
        """,
        "not": "pas | aucun*",
        "ne": "ne | n",
        "anymore": "plus",
        "should": "dois | doit | doivent | devrais | devrait | devraient",
        "still": "toujours | encore",
        "again": "(à | de) nouveau | une nouvelle fois",
        "success": "avec succès | correctement",
        "automatically": "automatiquement | (tout | toute) seul*",
        "immediately": "immédiatement | aussitôt | tout de suite | instantanément",
        "directly": "directement",
        "ofAction": "(viens | vient) de | ensuite | déjà | manuellement",
        "row": "de suite | d'affilée | consécutif* | consécutive* | consécutivement",
        "mine": "mon | ma | mes | de l'utilisateur",
        "theirs": "son | sa | ses | leur*",
    ]

    static let cues: [String: String] = [
        "past": "été | était | étais | avait | avais | eu | vu | apparu* | s'est | me suis",
        "change": "devient | redevient | réactivé* | reconnecté*",
        "firstPerson": "je | j | nous | propriétaire",
        "owner": "propriétaire",
        "pronoun": "il | elle",
        "pin": "pin",
        "devicePin": "pin (du téléphone | de l'appareil)",
        "faceID": "face id | faceid",
        "touchID": "touch id | touchid",
        "fingerprint": "empreinte*",
    ]

    static let smallWords: [String: String] = [
        "be": """
        suis | est | sont | être | été | était | étais | sera | serai | soit | devient | redevient | il y a
        """,
        "have": "ai | a | ont | avoir | avait | avais | dispose | possède",
        "can": "peux | peut | peuvent | pouvoir",
        "must": "dois | doit | devra | devrai | il faut",
        "need": "(ai | a) besoin | besoin | [suis | est] obligé*",
        "try": "(essayer~ | tenter~) [de | d]",
        "and": "et | puis | et puis",
        "to": "à | au | aux | vers | de | d | pour | sur | en",
        "with": """
        avec | par | via | grâce (à | au) | en utilisant | à l'aide de | équipé* (de | d) | doté* (de | d)
        """,
        "for": "pendant | depuis | durant | pour",
        "in": "dans | sur | en | à | au",
        "from": "depuis | de | du",
        "by": "par | de | d",
        "of": "de | du | des | d",
        "after": "après | au bout (de | d)",
        "as": "comme",
        "without": "sans",
        "instead": "à la place | plutôt",
        "later": "plus tard",
        "only": "seul",
        "precisely": "exactement | seulement",
        "new": "nouvel",
        "all": "tous | toutes",
        "times": "fois | reprises",
        "one": "un | une",
        "over": "plus (de | d) | >",
        "under": "moins (de | d) | <",
        "exactly": "exactement | au moins",
    ]

    static let things: [String: String] = [
        "User": "je | j | il | elle | on | nous | utilisateur | utilisatrice | propriétaire | client | testeur",
        "Stranger": "inconnu | voleur | attaquant | intrus | tiers | quelqu'un d'autre | autre personne",
        "Partner": "partenaire",
        "It": "la | l",
        "App": "(app | appli | application) [mobile]",
        "System": "app | appli | application | système | écran | ios | on",
        "OtherApp": "autre (app | appli | application)",
        "Vault": "coffre [fort] | session [locale]",
        "Notes": "notes | contenu du coffre",
        "Note": "note",
        "Home": "(écran | page) (d'accueil | principal*) | tableau de bord",
        "LoginScreen": "(écran | page) de (connexion | déverrouillage | login) | écran (unlock | d'unlock)",
        "AtLogin": "(écran | page) de (connexion | déverrouillage | login) | écran (unlock | d'unlock)",
        "Screen": "écran | page",
        "Settings": """
        [(écran | page) (de | des)] (réglages | paramètres) [de sécurité | de l'app | de l'application | >
        sécurité]
        """,
        "PhoneSettings": """
        (réglages | paramètres) ((du | de mon | de son) téléphone | de (l | mon | son) (appareil | iphone) | [d] ios |
        [du] système)
        """,
        "Switcher": "sélecteur d (app* | application*)",
        "Foreground": "premier plan | foreground",
        "Background": "arrière plan | background",
        "Element": "bouton | lien | option | message | texte | libellé | titre | champ | alerte",
        "Message": "message | texte | libellé | alerte",
        "Button": "bouton | lien | option",
        "Field": "champ",
        "Title": "titre",
        "Switch": "(toggle | interrupteur | commutateur) [biométrie | biométrique | face id | de la biométrie]",
        "Toggle": """
        (toggle | interrupteur | commutateur) [biométrie | biométrique | face id | de la biométrie] | option
        [biométrique]
        """,
        "Error": "erreur | (message | code) [d] erreur",
        "Offer": "proposition | offre",
        "Bio": """
        biométrie | (déverrouillage | authentification | connexion | accès) (biométrique | par (empreinte |
        biométrie | face id | touch id)) | face id (/ | ou) touch id
        """,
        "FaceID": "face id | faceid",
        "TouchID": "touch id | touchid",
        "BioSession": "session biométrique",
        "Capability": "compatible",
        "Finger": "visage* | doigt* | empreinte* [digitale*]",
        "GoodScan": """
        (visage | doigt | empreinte) (valide | correct* | enregistré* | enrôlé* | reconnu*) | (bon | bonne)
        (visage | doigt | empreinte)
        """,
        "WrongScan": """
        (visage | doigt | empreinte) (invalide | incorrect* | inconnu* | non (reconnu* | enregistré* | enrôlé*))
        | mauvais* (visage | doigt | empreinte)
        """,
        "NewScan": "(nouveau | nouvelle | autre | second* | deuxième) (visage | doigt | empreinte [digitale])",
        "Enrollments": """
        (données | set | jeu | enrôlement | inscription*) biométrique* [ios] | inscriptions | empreintes |
        biométrie système
        """,
        "Scan": """
        (lecture* | scan* | reconnaissance) [biométrique* | faciale | face id] | (authentification |
        vérification | tentative*) (biométrique* | face id | touch id) | tentative | essai
        """,
        "Failures": "échecs [consécutifs] [biométriques | face id] | tentatives [biométriques] échouées",
        "Retry": "(nouvelle | autre) tentative [biométrique] | (nouvel | autre) essai",
        "Login": "[tentative de] connexion",
        "Authentication": "authentification | réauthentification",
        "Prompt": """
        (invite | prompt | fenêtre | demande) [biométrique | face id | touch id | d'authentification | système]
        """,
        "AtPrompt": "(invite | prompt | fenêtre | demande) [biométrique | face id | touch id | d'authentification]",
        "Sensor": """
        capteur [biométrique | d'empreinte* | face id | touch id] | lecteur d'empreinte* | matériel biométrique
        """,
        "Permission": "(autorisation | permission) [face id | biométrique | biométrie]",
        "Counter": "compteur [(d | des) échecs | de tentatives [échouées]] | nombre d'échecs",
        "Password": "[bon] mot de passe [valide | correct | actuel | du compte] | identifiants",
        "NewPassword": "nouveau mot de passe",
        "OldPassword": "ancien mot de passe",
        "WrongPassword": """
        (mauvais | faux) mot* de passe | mot* de passe (incorrect* | invalide* | erroné* | faux)
        """,
        "PasswordForm": """
        (formulaire | champ | écran | page) [de saisie] [de | du] mot de passe | saisie du mot de passe
        """,
        "NextLogin": "prochain* (connexion | déverrouillage | fois)",
        "FirstTime": "pour la première fois",
        "Passcode": "[bon] code (pin | [pin] (de l'appareil | d'appareil | du téléphone) | de déverrouillage)",
        "WrongPasscode": """
        mauvais code (d'appareil | pin) | code (d'appareil | pin) (incorrect | invalide | erroné)
        """,
        "TwoFactor": "2fa | double authentification | double facteur | authentification à deux facteurs",
        "Code": "[bon] code (2fa | totp | à usage unique | de vérification) [valide]",
        "WrongCode": """
        mauvais code (2fa | totp | à usage unique | de vérification) | code (2fa | totp) (incorrect | invalide)
        """,
        "Access": "accès",
        "State": "état | statut",
        "Phone": "téléphone | appareil | iphone | smartphone | device",
        "NewPhone": "(nouveau | nouvel | autre) (téléphone | appareil | iphone)",
        "AndroidPhone": "[téléphone | appareil] android",
        "Backup": "sauvegarde",
        "Clock": "(horloge | heure) [système | du téléphone | de l'appareil]",
        "Inactivity": "d'inactivité | sans activité",
        "Network": "réseau | connexion [réseau | internet] | internet | connectivité",
        "Airplane": "mode avion",
        "Keychain": "trousseau | keychain",
        "Key": """
        (item | élément | entrée | secret) [du] (keychain | trousseau) | (clé* | secret | artefacts)
        (biométrique* | intermédiaire) [locaux] | artefacts | secret
        """,
        "KeychainWrite": "écriture [dans le | du | en] (keychain | trousseau)",
        "KeychainDelete": "suppression [dans le | du] (keychain | trousseau)",
        "Account": "compte [utilisateur]",
        "Admin": "admin | administrateur | support | serveur | backend",
        "Web": "web | site [web] | navigateur | autre appareil",
        "Reset": "(réinitialisation | changement) (du | de) mot de passe",
        "Suspicion": "activité suspecte",
        "Server": "serveur | backend",
        "AuditService": "(service | api | serveur | backend) [d] audit | audit backend",
        "AuditLog": "journal [d'audit] | audit",
        "Event": "(événement* | log* | entrée*) [d'audit] [en attente]",
        "Queue": "(file | queue) [d'attente | d'audit] [locale]",
    ]

    static let verbs: [String: String] = [
        "signIn": "connecter~ | reconnecter~",
        "signOut": "déconnecter~",
        "authenticate": "authentifier~ | réauthentifier~ | identifier~",
        "confirm": "confirmer~ | valider~",
        "unlock": "déverrouiller~ | débloquer~",
        "lock": "verrouiller~",
        "lockOut": "en lockout",
        "block": "bloquer~",
        "access": "accéder~",
        "getInside": "entrer~",
        "work": "fonctionner~ | marcher~",
        "open": "ouvrir~ | lancer~ | démarrer~",
        "run": "en cours d'exécution",
        "reopen": "rouvrir~ | réouvre",
        "resume": "reprend | reprise",
        "restart": "redémarrer~ | relancer~",
        "close": "fermer~",
        "kill": "tuer~ | forcer~ (l'arrêt | la fermeture)",
        "leave": "quitter~ | laisser~",
        "background": "réduit*",
        "put": "mettre~ | remettre~ | passer~ | envoyer~ | ramener~",
        "return": "revenir~ | retourner~ | repasser~",
        "comeBack": "revenir~",
        "go": "aller~ | naviguer~ | passer~ | (me rends | se rend)",
        "land": "arriver~",
        "redirect": "rediriger~ | renvoyé*",
        "enter": "saisir~ | ressaisir~ | entrer~ | taper~ | renseigner~ | fournir~ | soumets | soumet | soumis",
        "tap": "toucher~ | appuyer~ | cliquer~ | presser~ | taper~ sur",
        "choose": "choisir~ | sélectionner~",
        "use": "utiliser~",
        "present": "présenter~ | scanner~ | poser~ | montrer~ | présent*",
        "look": "regarder~",
        "read": "lis | lit | lire | consulter~",
        "fallBack": "basculer~ | replier~",
        "retry": "réessayer~ | retenter~ | recommencer~",
        "cancel": "annuler~",
        "dismiss": "écarter~ | ignorer~",
        "interrupt": "interrompt | interrompu*",
        "enable": "activer~ | réactiver~ | actif | configurer~",
        "disable": "désactiver~ | couper~ | inactive",
        "configure": "configuré*",
        "turn": "basculer~ | passer~ | mettre~",
        "on": "on",
        "off": "off",
        "revoke": "révoquer~ | invalider~ | revoked",
        "succeed": "réussir~ | aboutir~",
        "fail": "échouer~ [à] | rater~ | en échec",
        "occur": "(survient | surviennent) | (se produit | se produisent)",
        "recognize": "reconnais | reconnaît | reconnu* | reconnaître",
        "allow": "autoriser~ | accorder~ | accepter~ | permis*",
        "deny": "refuser~ | rejeter~ | décliner~",
        "ask": "demander~ | inviter~ | redemander~ | réclamer~",
        "require": "exiger~ | requis* | requiert | obligatoire | nécessaire | imposer~",
        "offer": "proposer~",
        "say": "indiquer~ | dit | averti* | informé*",
        "usable": "utilisable",
        "valid": "valide | valable",
        "protect": "protégé",
        "see": "vois | voit | voir | vu",
        "show": "afficher~ | montrer~ | présenter~ | visible*",
        "appear": "apparaît | apparaissent | apparaître | apparu* | (s'affiche | s'affichent | s'afficher)",
        "contain": "contient | contiennent",
        "get": "(reçois | reçoit | obtiens | obtient) | recevoir | obtenir",
        "raise": "incrémenter~ | augmenter~ | atteint | levé* | retourné* | renvoyé*",
        "equal": "vaut | égal* | valoir",
        "reset": "réinitialiser~ | remettre~",
        "exist": "exister~",
        "store": "stocker~ | créer~ | enregistrer~",
        "remove": "supprimer~ | retirer~ | purger~ | effacé*",
        "add": "ajouter~ | enregistre | enrôle",
        "enroll": "enrôlé* | enregistré* | inscrit*",
        "change": "changer~ | modifier~",
        "corrupt": "corrompu* | altéré* | incohérent* | désynchronisé*",
        "install": "installer~",
        "uninstall": "désinstaller~",
        "reinstall": "réinstaller~ | désinstaller~ (et | puis) réinstaller~",
        "update": "mettre~ à jour",
        "erase": "effacer~ | réinitialiser~",
        "backUp": "sauvegarder~",
        "restore": "restaurer~ | rétablir~",
        "take": "prends | prend | pris | reprends | reprend | trouver~",
        "steal": "voler~",
        "support": "supporter~ | gérer~ | (prend | pris*) en charge",
        "available": "disponible* | joignable* | accessible*",
        "broken": "en panne | hors service | cassé* | défectueux",
        "online": "en ligne | online",
        "offline": "hors (ligne | connexion) | offline | mode avion",
        "lose": "perds | perd | perdu*",
        "back": "en arrière | de retour",
        "forward": "en avant",
        "move": "régler~ | déplacer~",
        "rewind": "reculer~ | retarder~",
        "advance": "avancer~",
        "wait": "attends | attend | attendez | attendu | attendre | patienter~",
        "pass": "écouler~ | passer~",
        "idle": "inactif | inactive | inutilisé*",
        "away": "absent*",
        "suspend": "suspend | suspendu*",
        "reinstate": "rétablir~ | réactiver~",
        "force": "forcer~",
        "detect": "détecter~ | signaler~",
        "log": """
        journaliser~ | enregistrer~ | tracer~ | émet | émis* | créer~ | générer~ | loguer~ | logger~ |
        consigner~
        """,
        "send": "envoyer~ | transmis* | synchroniser~",
        "queue": """
        [mis* | placé* | conservé* | stocké*] (en (file | queue) [d'attente] [locale | localement] | dans la
        file [d'attente] [locale] | en attente) | (enregistré* | stocké* | conservé*) localement
        """,
        "signed": "signé* [par le hsm]",
        "empty": "vide | vidé*",
    ]

    static let respellings: [String: String] = [
        "mn": "min", "indisponible": "pas disponible", "injoignable": "pas joignable", "masque": "pas affiché",
        "masquee": "pas affiché", "disparait": "n est plus affiché", "reste": "toujours est", "restent": "toujours est",
        "rester": "toujours est", "restee": "toujours est", "demeure": "toujours est",
    ]

    static let amounts: Amounts = Amounts(
        language: .french,
        units: [
            "zero", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze",
            "treize", "quatorze", "quinze", "seize", "dix sept", "dix huit", "dix neuf",
        ],
        tens: [
            "vingt", "trente", "quarante", "cinquante", "soixante", "soixante dix", "quatre vingts", "quatre vingt dix",
        ],
        ordinals: [
            "deuxieme/second/seconde/2e", "troisieme/3e", "quatrieme/4e", "cinquieme/5e", "sixieme/6e", "septieme",
            "huitieme",
            "neuvieme", "dixieme",
        ],
        fractionsBefore: ["1 demi": 2, "1 demie": 2, "1 quart d": 1, "3 quarts d": 3],
        fractionsAfter: ["et demi": 2, "et demie": 2, "et quart": 1, "1 quart": 1, "3 quarts": 3])

    private static let irregular: [String: [String]] = [
        "aller": ["vais", "va"], "envoyer": ["enverra"], "rejeter": ["rejette"],
        "mettre": ["mets", "met", "mis", "mise", "mises"], "remettre": ["remets", "remet", "remis", "remise"],
        "ouvrir": ["ouvre", "ouvrez", "ouvrent", "ouvert", "ouverte", "ouverts"],
        "rouvrir": ["rouvre", "rouvrez", "rouvert", "rouverte"],
        "revenir": ["reviens", "revient", "reviennent", "revenu", "revenue"],
    ]

    static func forms(of word: String, isVerb: Bool) -> [String] {
        guard isVerb else { return ["", "s", "e", "es"].map { word + $0 } }
        let stem = String(word.dropLast(2))
        let own = [word] + irregular[word, default: []]
        guard word.hasSuffix("er") else {
            return own + (own.count > 1 ? [] : ["is", "it", "issent", "issez", "i", "ie"].map { stem + $0 })
        }
        // "Essayer" gives "essaie".
        let spoken = [String(stem.dropLast()) + "ie"].only(if: stem.hasSuffix("y"))
        return own + spoken + ["e", "ent", "é", "ée", "és", "ées", "ait", "era", "ez"].map { stem + $0 }
    }
}

/// What each key does.
package struct KeyText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func key(_ text: KeyText) -> Phrase { text.phrase }
}

extension KeyText {
    package static let sensorGroup: Self = Self("Sensor", "Capteur")
    package static let appGroup: Self = Self("App", "App")
    package static let phoneGroup: Self = Self("Phone", "Téléphone")
    package static let timeGroup: Self = Self("Time", "Temps")
    package static let moreGroup: Self = Self("More", "Plus")
    package static let runGroup: Self = Self("This run", "Ce parcours")
    package static let storyGroup: Self = Self("In a story", "Dans une histoire")
    package static let viewGroup: Self = Self("Getting around", "Navigation")
    package static let scanOwner: Self = Self("Scan the owner", "Scan : propriétaire")
    package static let scanStranger: Self = Self("Scan the stranger", "Scan : inconnu")
    package static let scanPartner: Self = Self("Scan the partner", "Scan : partenaire")
    package static let cancelPrompt: Self = Self("Cancel the prompt", "Annuler la demande")
    package static let openApp: Self = Self("Open the app", "Ouvrir l'app")
    package static let leaveApp: Self = Self("Leave the app", "Quitter l'app")
    package static let showSwitcher: Self = Self("App switcher", "Sélecteur d'apps")
    package static let forceQuit: Self = Self("Force-quit", "Forcer l'arrêt")
    package static let lock: Self = Self("Lock", "Verrouiller")
    package static let restart: Self = Self("Restart", "Redémarrer")
    package static let enrollStranger: Self = Self("Enroll the stranger", "Ajouter l'inconnu")
    package static let handOver: Self = Self("Hand it over", "Changer de mains")
    package static let toggleNetwork: Self = Self("Network on or off", "Réseau, ou non")
    package static let waitMenu: Self = Self("Wait…", "Attendre…")
    package static let clockMenu: Self = Self("Set the clock…", "Régler l'heure…")
    package static let waitOut: Self = Self("Sit out the wait", "Écouler l'attente")
    package static let appMenu: Self = Self("App…", "App…")
    package static let phoneMenu: Self = Self("Phone…", "Téléphone…")
    package static let backendMenu: Self = Self("Backend…", "Serveur…")
    package static let faultsMenu: Self = Self("Faults…", "Pannes…")
    package static let keychainMenu: Self = Self("Keychain…", "Trousseau…")
    package static let storiesMenu: Self = Self("Stories…", "Histoires…")
    package static let startOverMenu: Self = Self("Start over…", "Recommencer…")
    package static let save: Self = Self("Save as a test", "Enregistrer un test")
    package static let export: Self = Self("Export evidence", "Exporter le dossier")
    package static let compare: Self = Self("Compare profiles", "Comparer")
    package static let present: Self = Self("Presentation mode", "Mode présentation")
    package static let nextStep: Self = Self("Next step, as does PgDn", "Étape suivante (ou PgDn)")
    package static let previousStep: Self = Self("Previous step, as does PgUp", "Étape précédente (ou PgUp)")
    package static let playOrPause: Self = Self("Play or pause", "Défilement automatique")
    package static let leaveStory: Self = Self("Leave the story", "Quitter l'histoire")
    package static let palette: Self = Self("Palette", "Palette")
    package static let undo: Self = Self("Undo", "Annuler")
    package static let redo: Self = Self("Redo", "Rétablir")
    package static let help: Self = Self("Help", "Aide")
    package static let quit: Self = Self("Quit", "Quitter")
    package static let nextButton: Self = Self("Next button on the phone", "Bouton suivant du téléphone")
    package static let previousButton: Self = Self("Previous button on the phone", "Bouton précédent du téléphone")
    package static let pressButton: Self = Self("Press that button", "Appuyer sur ce bouton")
    package static let nextView: Self = Self("Next view", "Vue suivante")
    package static let previousView: Self = Self("Previous view", "Vue précédente")
    package static let scrollDown: Self = Self("Scroll down", "Défiler vers le bas")
    package static let scrollUp: Self = Self("Scroll up", "Défiler vers le haut")
    package static let goOffline: Self = Self("Go offline", "Couper le réseau")
    package static let goOnline: Self = Self("Go online", "Rétablir le réseau")
    package static let nextLanguage: Self = Self("\(Language.english.next.ownName)", "\(Language.french.next.ownName)")
    package static let whatIfMenu: Self = Self("What if…", "Et si…")

    package static func view(title: Phrase) -> Self { Self("View: \(title)", "Vue : \(title)") }
}

import VaultApp

/// The one table of keys. The action pane, hints, footer, help, palette and key reference are all made from it.
package struct Binding: Sendable {
    package enum Group: Sendable, CaseIterable {
        case sensor, app, phone, time, more, run, story, view

        package var title: Phrase {
            switch self {
            case .sensor: Phrase("Sensor", "Capteur")
            case .app: Phrase("App")
            case .phone: Phrase("Phone", "Téléphone")
            case .time: Phrase("Time", "Temps")
            case .more: Phrase("More", "Plus")
            case .run: Phrase("This run", "Ce parcours")
            case .story: Phrase("In a story", "Dans une histoire")
            case .view: Phrase("Getting around", "Navigation")
            }
        }
    }

    /// Those that are not printable also work inside a field.
    package let keys: [Keystroke]
    package let group: Group
    package let label: Phrase
    let command: Command

    private init(_ keys: [Keystroke], _ group: Group, _ english: String, _ french: String, _ command: Command) {
        self.keys = keys
        self.group = group
        label = Phrase(english, french)
        self.command = command
    }

    private init(_ key: Character, _ group: Group, _ english: String, _ french: String, _ command: Command) {
        self.init([.character(key)], group, english, french, command)
    }

    package static let all: [Binding] =
        [
            Binding("o", .sensor, "Scan the owner", "Scan : propriétaire", .step(.scan(.owner))),
            Binding("s", .sensor, "Scan the stranger", "Scan : inconnu", .step(.scan(.stranger))),
            Binding("p", .sensor, "Scan the partner", "Scan : partenaire", .step(.scan(.partner))),
            Binding("x", .sensor, "Cancel the prompt", "Annuler l'invite", .step(.prompt(.cancel))),
            Binding("a", .app, "Open the app", "Ouvrir l'app", .step(.app(.open))),
            Binding("h", .app, "Leave the app", "Quitter l'app", .step(.app(.leave))),
            Binding("v", .app, "App switcher", "Sélecteur d'apps", .step(.app(.showSwitcher))),
            Binding("k", .app, "Force-quit", "Forcer l'arrêt", .step(.app(.forceQuit))),
            Binding("l", .phone, "Lock", "Verrouiller", .step(.phone(.lock))),
            Binding("r", .phone, "Restart", "Redémarrer", .step(.phone(.restart))),
            Binding("e", .phone, "Enroll the stranger", "Inscrire l'inconnu", .step(.enroll(.stranger))),
            Binding("n", .phone, "Network on or off", "Réseau oui ou non", .toggleNetwork),
            Binding("t", .time, "Wait…", "Attendre…", .open(.wait)),
            Binding("c", .time, "Set the clock…", "Régler l'heure…", .open(.clock)),
            Binding([.character("w"), .control("w")], .time, "Sit out the wait", "Purger l'attente", .waitOut),
            Binding("A", .more, "App…", "App…", .open(.app)),
            Binding("P", .more, "Phone…", "Téléphone…", .open(.phone)),
            Binding("B", .more, "Backend…", "Serveur…", .open(.backend)),
            Binding("F", .more, "Faults…", "Pannes…", .open(.faults)),
            Binding("K", .more, "Keychain…", "Trousseau…", .open(.keychain)),
            Binding("D", .run, "Stories…", "Histoires…", .open(.stories)),
            Binding("N", .run, "Start over…", "Recommencer…", .open(.startOver)),
            Binding("S", .run, "Save as a test", "Enregistrer un test", .save),
            Binding("E", .run, "Export evidence", "Exporter la preuve", .export),
            Binding("C", .run, "Compare profiles", "Comparer profils", .compare),
            Binding("M", .run, "Presentation mode", "Mode présentation", .togglePresentation),
            Binding([.character(" "), .right], .story, "Next step", "Étape suivante", .nextBeat),
            Binding([.left], .story, "Previous step", "Étape précédente", .previousBeat),
            Binding("T", .story, "Play or pause", "Lecture ou pause", .toggleTimer),
            Binding("X", .story, "Leave the story", "Quitter l'histoire", .leaveStory),
            Binding([.character(":"), .control("p")], .view, "Palette", "Palette", .open(.palette)),
            Binding([.character("u"), .control("u")], .view, "Undo", "Annuler", .undo),
            Binding([.character("U"), .control("r")], .view, "Redo", "Rétablir", .redo),
            Binding("L", .view, "Français", "English", .switchLanguage),
            Binding([.character("?"), .help], .view, "Help", "Aide", .help),
            Binding([.character("q"), .control("c")], .view, "Quit", "Quitter", .quit),
            Binding([.down], .view, "Next button on the phone", "Bouton suivant du téléphone", .moveFocus(1)),
            Binding([.up], .view, "Previous button on the phone", "Bouton précédent du téléphone", .moveFocus(-1)),
            Binding([.enter], .view, "Press that button", "Appuyer sur ce bouton", .activateFocus),
            Binding([.tab], .view, "Next view", "Vue suivante", .cyclePane(1)),
            Binding([.backTab], .view, "Previous view", "Vue précédente", .cyclePane(-1)),
            Binding([.pageDown], .view, "Scroll down", "Défiler vers le bas", .scroll(10)),
            Binding([.pageUp], .view, "Scroll up", "Défiler vers le haut", .scroll(-10)),
        ]
        + Pane.allCases.map { pane in
            Binding(
                Character(String(pane.rawValue)), .view, "View: " + pane.title.english, "Vue : " + pane.title.french,
                .show(pane))
        }

    static func of(_ command: Command) -> Binding? { all.first { $0.command == command } }
}

import Foundation
import Storage
import TestSupport
import Testing

/// Runs the real program under `--lang fr`, and looks for English in what a person reads.
struct FrenchOutputTests {
    /// None of them is a French word too.
    private static let englishWords: Set<Substring> = [
        "the", "is", "are", "was", "not", "no", "of", "and", "with", "this", "it", "in", "to", "for", "has", "by",
        "cannot", "line", "failed", "passed", "expected", "actual", "why", "warning", "wrote", "step", "steps", "met",
        "choices", "unknown", "because", "none", "high", "low", "thief", "finder", "entry", "timeout", "checks", "does",
    ]

    private static let feature: String = """
        Fonctionnalité: Essais
          # titre: Une longue absence
          @JIRA-1
          Scénario: A name that is not shown
            Soit le réglage max-failures vaut "4"
            Et le déverrouillage biométrique est en place
            Quand 31 minutes s'écoulent
            Alors l'état de l'app est UNLOCKED
          Scénario: Impossible
            Alors l'utilisateur ouvre l'app
            Et le propriétaire se présente au capteur
          Scénario: Intrus
            Soit le profil plaintext
            Et le déverrouillage biométrique est en place
            Quand l'inconnu enregistre son visage ou son empreinte
            Et l'inconnu tente d'entrer
            Alors le téléphone est hors ligne
          Scénario: Vide
        """

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
        _ = try scratch.file("a.feature", Self.feature)
    }

    private func french(_ command: String, _ more: String...) throws -> Finished {
        let words = command.split(separator: " ").map { $0.replacing("~", with: scratch.path) }
        return try execute([Project.program] + words.map(String.init) + more + ["--lang", "fr"])
    }

    /// Markup, a quotation, a command to type and a list of names to choose from are no prose.
    private func expectFrench(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) {
        let others = #"(?s:<style>.*?</style>)|<[^>]*>|"[^"\n]*"|«[^»\n]*»|: unlocksim [^<\n]*|Choix possibles.*"#
        let prose = text.replacingOccurrences(of: others, with: " ", options: .regularExpression)
        let words = prose.lowercased().split { !$0.isLetter && !"-/_".contains($0) }
        let english = Self.englishWords.intersection(words)
        #expect(!words.isEmpty, "\(english) in: \(prose)", sourceLocation: sourceLocation)
        #expect(english.isEmpty, "\(english) in: \(prose)", sourceLocation: sourceLocation)
    }

    @Test(arguments: [
        "run ~/a.feature", "run ~/a.feature --strict", "run ~/a.feature --format html", "list --readings ~/a.feature",
        "run ~/a.feature --output ~/out.txt", "coverage ~/a.feature --set max-failures=4", "plan ~/a.feature",
        "coverage ~/a.feature --format html", "check --depth 1 --focus vocabulary --output ~/found",
    ])
    func aReportIsInFrench(command: String) throws {
        let finished = try french(command)
        #expect(finished.status < 2, "\(finished.messages)")
        expectFrench(finished.output + finished.messages)
    }

    @Test func theTriggersOfMessagesAreInFrench() throws {
        let lines = try french("messages").output.split(separator: "\n").filter { !$0.hasPrefix(" ") }
        expectFrench(lines.map { $0.drop { $0 != ":" } }.joined(separator: "\n"))
    }

    @Test(Needs.swiftGuests) func aReviewIsInFrench() throws {
        let finished = try french("review --output ~/review", "--app", "unlocksim-example flawed")
        #expect(finished.status == 1)
        #expect(!finished.output.contains("Une fois rejouées"))
        // The guest's own screens, its calls and the names of files are not ours to translate.
        let markdown = try TextFile.read(scratch["review/report.md"]).replacing(/\n    .*/, with: "")
        let page = try TextFile.read(scratch["review/report.html"]).replacingOccurrences(
            of: #"<figure>.*?<figcaption>|<code>.*?</code>"#, with: " ", options: .regularExpression)
        for text in [finished.output + finished.messages, markdown, page] {
            expectFrench(text.replacingOccurrences(of: #"\w+\.feature"#, with: "", options: .regularExpression))
        }
    }

    @Test func evidenceHasAFrenchStoryboardAndItsReleasedFiles() throws {
        let finished = try french("export ~/a.feature --output ~/evidence")
        let page = try TextFile.read(scratch["evidence/storyboard.html"])
        expectFrench(finished.output + finished.messages.replacing(/scenario\.feature:.*/, with: ""))
        #expect(page.contains("<html lang=\"fr\">"))
        #expect(page.contains("Une longue absence"))
        #expect(try TextFile.read(scratch["evidence/about.txt"]).contains("expected: UNLOCKED"))

        let verify = "audit verify ~/evidence/audit.jsonl --key ~/evidence/hsm-public.pem"
        expectFrench(try french(verify).output)
        _ = try scratch.file("evidence/audit.jsonl", "")
        expectFrench(try french(verify).output)
    }

    @Test func whatScriptsReadStaysEnglish() throws {
        for format in ["json", "junit"] {
            #expect(try french("run ~/a.feature --format " + format).output.contains("because of timeout"))
        }
        let table = try french("coverage ~/a.feature --format csv").output
        #expect(table.contains("section,id,meaning,status,"))
        #expect(table.contains(",détection du capteur,NOT COVERED,"))
    }

    @Test(arguments: [
        ("b.feature", "Bonjour"), ("b.feature", "\0"), ("b.feature", "# language: de"),
        ("b.feature", "Fonctionnalité: F\n@une étiquette"),
        ("b.feature", "Fonctionnalité: F\nPlan du scénario: S\nQuand <x> s'écoulent\nExemples:\n|y|\n|1|"),
        ("b.feature", "Fonctionnalité: F\nScénario: S\n1. Quand le téléphone redémarre"),
        ("b.feature", "Fonctionnalité: F\nScénario: S\nQuand je danse la java"),
        ("b.feature", "Fonctionnalité: F\nScénario: S\nAlors l'état de l'app est OUVERT"),
        ("b.feature", "Fonctionnalité: F\nScénario: S\nQuand l'horloge est reculée de trop"),
        ("b.feature", "Fonctionnalité: F\nScénario: S\nSoit l'app est une app invitée"),
        ("b.words", "Fonctionnalité: F\nScénario: je tourne\n* je tourne"),
        ("b.profile", "max-failure = 3\nmax-failures = mille\ndormancy = 0 s\napp-color = bleu\nrien"),
    ])
    func aBadFileIsRefusedInFrench(name: String, text: String) throws {
        _ = try scratch.file(name, text)
        let finished = try french(name == "b.profile" ? "run ~ --profile ~/b.profile" : "run ~")
        #expect(finished.status == 2)
        expectFrench(finished.messages)
    }

    @Test(arguments: [
        "run ~/absent.feature", "run ~/a.feature:99", "run ~ --tags (@a", "run ~ --tags @absent", "run ~ --output ~",
        "run ~ --output ~/a.feature", "run --formt html", "run --seed x", "run --set x", "run --app absent",
        "export ~/a.feature", "export ~/a.feature --output ~/a.feature", "lancer", "messages trop",
        "audit verify ~/a.feature --key ~/a.feature",
    ])
    func aBadCallIsRefusedInFrench(command: String) throws {
        let finished = try french(command)
        #expect(finished.status == 2)
        expectFrench(finished.messages)
    }

    @Test func theFrenchWordsTemplateCanBeFilledIn() throws {
        _ = try scratch.file(
            "b.feature", "Fonctionnalité: F\nScénario: S\nQuand je danse la java\nAlors le coffre est fermé")
        let template = try #require(try french("run ~/b.feature").messages.firstMatch(of: /(?s)Fonctionnalité:.*/))
        _ = try scratch.file("equipe.words", template.0 + "    * le téléphone redémarre\n")
        #expect(try french("run ~/b.feature").status == 0)
    }
}

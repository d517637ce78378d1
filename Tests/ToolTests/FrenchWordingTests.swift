import Foundation
import Storage
import TestSupport
import Testing
import Text

struct FrenchWordingTests {
    /// A scan is "un scan", a prompt is "une demande d'authentification", and a face is "enregistré".
    private static let mistranslations: Set<Substring> = [
        "lecture", "lectures", "invite", "invites", "inscrit", "inscrite", "inscrits", "inscrites", "inscrire",
        "inscription", "inscriptions", "raté", "ratés",
    ]

    private func mistranslations(in text: String) -> Set<Substring> {
        Self.mistranslations.intersection(text.lowercased().split { !$0.isLetter })
    }

    @Test func noCatalogHasAMistranslation() throws {
        let folder = Project.root + "/Sources/Core/Text/Catalogs"
        for name in try Files.names(in: folder) where name.hasPrefix("French") {
            #expect(mistranslations(in: try TextFile.read(Files.join(folder, name))).isEmpty, "\(name)")
        }
    }

    @Test func noStoryHasAMistranslation() throws {
        for file in try Files.find(suffix: ".feature", under: Project.root + "/scenarios/stories") {
            let french = try TextFile.read(file).split(separator: "\n").filter { $0.contains(/# (fr|titre|constat):/) }
            #expect(!french.isEmpty && mistranslations(in: french.joined(separator: "\n")).isEmpty, "\(file)")
        }
    }

    @Test func noWrittenSentenceHasAMistranslation() {
        for pair in FrenchSentences.all { #expect(mistranslations(in: pair.french).isEmpty, "\(pair.french)") }
    }

    /// The grammar reads these by their keyword. As sentences of the vocabulary they would mean something else.
    @Test(arguments: [
        "le coffre est verrouillé", "un scan échoue", "la demande d'authentification est affichée",
        "la demande d'authentification est annulée", "une demande d'authentification est ouverte",
    ])
    func aLooserSentenceIsLeftToTheGrammar(sentence: String) throws {
        #expect(Translation.intoEnglish.sentence(for: sentence) == nil)
        #expect(try !scenario("Given " + sentence).lines.isEmpty)
    }

    @Test func everyKindOfChoiceHasItsFrench() throws {
        let files = try Files.find(suffix: ".swift", under: Project.root + "/Sources")
        let lines = try files.flatMap { try TextFile.read($0).components(separatedBy: "\n") }
        let calls = lines.filter { $0.contains("Choice.named(") || $0.contains("Choice.among(") }
        let kinds = calls.flatMap { $0.matches(of: /, "(an? [^"]+)"/) }.map { String($0.1) }
        #expect(kinds.count > 20)
        for kind in kinds { #expect(Phrase.input(.kind(english: kind))[.french] != kind) }
    }
}

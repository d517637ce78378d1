import History
import Judging
import Phone
import Scenarios
import TestSupport
import Testing

@testable import Workbench

/// A tester's own words at the palette and on the command line.
struct OwnWordsTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test func thePaletteTakesEitherLanguageAndTheRunIsSavedInTheOneOnScreen() throws {
        var workbench = Workbench()
        workbench.take("Face ID is enabled", "je redémarre mon téléphone")
        #expect(workbench.world.phone.isLocked)
        #expect(workbench.feature.contains("When the phone restarts"))
        workbench.take("the language is French", "Alors le coffre est verrouillé")
        #expect(workbench.feature.hasPrefix("# language: fr\n"))
        #expect(workbench.feature.contains("Quand le téléphone redémarre"))
        #expect(!workbench.feature.contains(" the "))
        #expect(try scripts(workbench.feature)[0].run().passed)
        #expect(try History(resuming: workbench.feature).world.phone.files == workbench.world.phone.files)
    }

    @Test func aCheckThatFailsOnFrenchScreensIsNamedInFrench() {
        var workbench = Workbench()
        workbench.take("the language is French", "Then the vault is open")
        #expect(workbench.text.contains("Faux : le coffre est ouvert"), "\(workbench.text)")
    }

    @Test(arguments: [("reboot", "the phone restarts"), ("log out", "the user signs out"), ("zebra", "No step")])
    func thePaletteSearchesTheSameWords(filter: String, shown: String) {
        var workbench = Workbench()
        workbench.type(":" + filter)
        #expect(workbench.text.contains(shown), "\(workbench.text)")
    }

    @Test func aWordsFileIsReadBesideTheScenariosOrByName() throws {
        let feature = try scratch.file("a.feature", "Feature: F\nScenario: S\nGiven they are in\nThen I am logged in\n")
        let unknown = try unlocksim("run", feature)
        #expect(unknown.status == 2)
        #expect(unknown.messages.contains("Scenario: they are in"))
        let words = "Feature: W\nScenario: they are in\n* I log in\n"
        #expect(try unlocksim("run", feature, "--words", scratch.file("team.txt", words)).status == 0)
        _ = try scratch.file("team.words", words)
        #expect(try unlocksim("run", feature).status == 0)
        let listed = try unlocksim("list", "--readings", feature).output
        #expect(listed.contains("does    the user is signed in"))
        #expect(listed.contains("checks  the app is unlocked"))
    }

    @Test func aPlanInCSVSaysOnStandardErrorWhatItLeftOut() throws {
        let feature = try scratch.file(
            "a.feature",
            """
            # language: fr
            Fonctionnalité: F
            @JIRA-1
            Scénario: Ouvrir
            Quand j'ouvre l'application
            Scénario: Casser
            Quand le capteur tombe en panne
            """)
        let finished = try unlocksim("plan", feature, "--format", "csv")
        #expect(finished.status == 0)
        #expect(finished.output.contains("\r\n1,Ouvrir,Manual,JIRA-1,"))
        #expect(finished.output.hasSuffix("Ouvrez l'app.,L'app demande le mot de passe.\r\n"))
        #expect(finished.messages.contains("a.feature:6: Casser: « le capteur tombe en panne » demande"))
    }
}

import Foundation
import Scenarios
import Storage
import Terminal
import VaultApp
import Workbench

/// Joins the workbench to the terminal and the disk.
struct Session {
    private var workbench: Workbench
    private var autosave: Autosave = Autosave()

    init(_ workbench: Workbench) { self.workbench = workbench }

    mutating func run() throws -> ExitStatus {
        let terminal = try Terminal()
        _ = workbench.handle(terminal.size)
        terminal.draw(workbench.render())
        var endingSignal: Int32?
        var isQuitting = false
        while !isQuitting {
            var effects: [Effect] = []
            let events = terminal.events(timeout: workbench.tickDelay)
            for event in events.isEmpty ? [.input(.tick)] : events where !isQuitting {
                switch event {
                case .input(let input): effects = perform(effects + workbench.handle(input))
                case .ended(let number): endingSignal = number
                }
                isQuitting = endingSignal != nil || effects.contains(.quit)
            }
            // The frame goes out first, so that a slow disk does not delay it.
            terminal.draw(workbench.render())
            if effects.contains(.autosave), let problem = autosave.save(workbench) {
                workbench.tell(problem, isProblem: true)
                terminal.draw(workbench.render())
            }
        }
        terminal.restore()
        if let endingSignal {
            signal(endingSignal, SIG_DFL)
            raise(endingSignal)
        }
        if let path = autosave.path { Console.tell("This run is saved in \(path)\nTo continue it: unlocksim --resume") }
        return .success
    }

    /// Returns those that wait until the frame is drawn.
    private mutating func perform(_ effects: [Effect]) -> [Effect] {
        var deferred: [Effect] = []
        for effect in effects {
            do {
                switch effect {
                case .quit, .autosave: if !deferred.contains(effect) { deferred.append(effect) }
                case .newRun:
                    autosave = Autosave()
                    deferred.removeAll { $0 == .autosave }
                case .saveScenario:
                    let path = try Files.claim(Self.here("unlocksim-run"), suffix: ".feature")
                    try Files.write(workbench.feature, to: path)
                    workbench.tell(Phrase("Saved as a test: \(path)", "Test enregistré : \(path)"))
                case .exportEvidence:
                    var reader = ScriptReader()
                    let script = try reader.scripts(in: workbench.feature, file: "run")[0]
                    let folder = try Files.claim(Self.here("unlocksim-evidence"), asFolder: true)
                    _ = try EvidenceFolder.write(script, setup: workbench.history.setup, to: folder)
                    workbench.tell(Phrase("Evidence exported: \(folder)", "Preuve exportée : \(folder)"))
                }
            } catch {
                workbench.tell(Phrase("\(error)"), isProblem: true)
            }
        }
        return deferred
    }

    private static func here(_ name: String) -> String { Files.join(FileManager.default.currentDirectoryPath, name) }
}

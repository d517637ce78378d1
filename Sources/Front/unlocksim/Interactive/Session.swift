import AppInterface
import Foundation
import Reports
import Scenarios
import Storage
import Synchronization
import Terminal
import Text
import Workbench

/// Joins the workbench to the terminal and the disk.
struct Session {
    private var workbench: Workbench
    private var autosave: Autosave = Autosave()
    /// What arrived while a server or a guest was being waited for.
    private var backlog: [Terminal.Event] = []

    init(_ workbench: Workbench) { self.workbench = workbench }

    mutating func run() throws -> ExitStatus {
        StatusLine.end()
        let terminal = try Terminal()
        workbench.animates = true
        _ = workbench.handle(terminal.size)
        terminal.draw(workbench.render())
        Thread.detachNewThread(workbench.palettePreparation)
        var endingSignal: Int32?
        var isQuitting = false
        while !isQuitting {
            var effects: [Effect] = []
            let events = if backlog.isEmpty { terminal.events(timeout: workbench.tickDelay) } else { backlog }
            backlog = []
            for event in events.nonEmpty ?? [.input(.tick)] where !isQuitting {
                switch event {
                case .input(let input):
                    // Input that came in one burst may start a new run, so a choice must not wait for the frame to be saved.
                    if effects.contains(.autosave), workbench.isChoosing { save() }
                    effects = perform(effects + handle(input, on: terminal))
                case .suspension:
                    // It may be killed while it is stopped.
                    if effects.contains(.autosave) { save() }
                    _ = workbench.handle(terminal.suspend())
                case .ended(let number): endingSignal = number
                }
                isQuitting = endingSignal != nil || effects.contains(.quit)
            }
            // The frame goes out first, so that a slow disk does not delay it.
            terminal.draw(workbench.render())
            let wasFailing = workbench.isFailingToSave
            if effects.contains(.autosave) { save() }
            if workbench.isFailingToSave != wasFailing { terminal.draw(workbench.render()) }
        }
        terminal.restore()
        if let endingSignal {
            signal(endingSignal, SIG_DFL)
            raise(endingSignal)
        }
        let command = workbench.history.setup.design.command
        let saved = autosave.path.map { path in
            command.map { Phrase.guest(.farewell(path: path, command: $0)) }
                ?? NoticeText.farewell(path: path)
        }
        if let farewell = autosave.problem ?? saved { Console.tell(farewell[workbench.language]) }
        return if workbench.sawFailedExpectation { .failure } else { .success }
    }

    /// The cause of a failure is told once, and the fact stays on screen.
    private mutating func save() {
        guard !workbench.history.world.backend.isRemote else { return }
        autosave.save(workbench)
        if let problem = autosave.problem, !workbench.isFailingToSave { workbench.tell(problem, isProblem: true) }
        workbench.isFailingToSave = autosave.problem != nil
    }

    /// With a server or a guest, the step runs on another thread, so that the screen can still be resized and left.
    private mutating func handle(_ input: Input, on terminal: Terminal) -> [Effect] {
        let isRemote = workbench.history.world.backend.isRemote
        guard isRemote || workbench.history.world.forking == .byReplay else { return workbench.handle(input) }
        let outcome = Mutex<(Workbench, [Effect])?>(nil)
        let isDone = DispatchSemaphore(value: 0)
        Thread.detachNewThread { [workbench] in
            var copy = workbench
            let effects = copy.handle(input)
            outcome.withLock { $0 = (copy, effects) }
            isDone.signal()
        }
        workbench.tell(isRemote ? NoticeText.waitingForServer : .guest(.waiting))
        while isDone.wait(timeout: .now() + .milliseconds(100)) == .timedOut {
            for event in terminal.events(timeout: 0) {
                if case .input(.key(.control("c"))) = event { return [.quit] }
                if case .input(.resize) = event { _ = workbench.handle(terminal.size) }
                backlog.append(event)
            }
            terminal.draw(workbench.render())
        }
        let (next, effects) = outcome.withLock { $0 } ?? (workbench, [])
        workbench = next
        return effects
    }

    /// Returns those that wait until the frame is drawn.
    private mutating func perform(_ effects: [Effect]) -> [Effect] {
        var deferred: [Effect] = []
        for effect in effects {
            do {
                switch effect {
                case .quit, .autosave: if !deferred.contains(effect) { deferred.append(effect) }
                case .searchWay: if let search = workbench.waySearch { Thread.detachNewThread(search.run) }
                case .newRun:
                    if let path = autosave.path, autosave.problem == nil {
                        workbench.tell(NoticeText.earlierRunKept(path: path))
                    }
                    autosave = Autosave()
                    deferred.removeAll { $0 == .autosave }
                case .saveScenario:
                    let masked = workbench.history.maskedFeature(language: workbench.language)
                    let path = try Self.write(masked ?? workbench.feature, toNew: "unlocksim-run", suffix: ".feature")
                    workbench.tell(
                        masked == nil ? NoticeText.savedWithPIN(path: path) : NoticeText.savedAsTest(path: path),
                        isProblem: masked == nil)
                case .saveProfile:
                    guard let profile = workbench.profile else { continue }
                    workbench.tell(
                        NoticeText.savedProfile(
                            path: try Self.write(profile.text, toNew: profile.stem, suffix: ".profile")))
                case .exportComparison:
                    guard let (table, title) = workbench.comparison else { continue }
                    let page = workbench.history.setup.design.worded(
                        ComparisonPage.text(of: table, title: title, in: workbench.language))
                    workbench.tell(
                        NoticeText.comparisonExported(
                            path: try Self.write(page, toNew: "unlocksim-comparison", suffix: ".html")))
                case .exportEvidence:
                    var reader = ScriptReader(vocabulary: .pd107)
                    let script = try reader.tree(in: workbench.featureToExport, file: "run").script(at: 0)
                    let folder = try Files.claim(Self.here("unlocksim-evidence"), asFolder: true)
                    // This removes it only if the export failed, and left it empty.
                    defer { rmdir(folder) }
                    let result = try EvidenceFolder.write(script, setup: workbench.history.setup, to: folder)
                    workbench.tell(
                        result.passed ? NoticeText.exported(folder: folder) : NoticeText.exportedFailure(folder: folder)
                    )
                }
            } catch {
                workbench.tell(error.message, isProblem: true)
            }
        }
        return deferred
    }

    /// Returns the path, which no earlier file had.
    private static func write(_ text: String, toNew stem: String, suffix: String) throws -> String {
        let path = try Files.claim(here(stem), suffix: suffix)
        defer { if Files.size(of: path) == 0 { unlink(path) } }
        try Files.write(text, to: path)
        return path
    }

    private static func here(_ name: String) -> String { Files.join(FileManager.default.currentDirectoryPath, name) }
}

import AppInterface
import Text

/// Stands on the phone for the code under test, which makes its calls from outside and has no screen.
struct CallingCode: AppProgram, App {
    let name: Phrase = Phrase("App")
    let accessGroup: String
    /// The code's own memory cannot be copied.
    let forking: Forking = .never
    /// It is told of its life as a guest is.
    let contents: VaultContents = .secret

    func launch(on system: inout some System) -> any App { self }

    /// Its answers are taken from the call log.
    func handle(_ event: AppEvent, _ system: inout some System) {}

    func view(_ words: Wording) -> View { View(page: "", title: "", elements: []) }
}

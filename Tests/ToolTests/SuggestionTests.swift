import Gherkin
import PD107
import Scenarios
import Testing

struct SuggestionTests {
    @Test(arguments: [
        ("the vault is unlokced", StepRole.outcome, "the vault is unlocked"),
        ("Face ID is not enabeld", .outcome, "Face ID is not enabled"),
        ("the app is unlockd", .outcome, "the app is unlocked"),
        ("I shouldnnt be logged in", .outcome, "I shouldnt be logged in"),
        ("I open the app from the widget", .action, "I open the app"),
        ("le coffre est déverouillé", .outcome, "le coffre est déverrouillé"),
    ])
    func aSlipIsMended(text: String, role: StepRole, meant: String) {
        #expect(SentenceReader(vocabulary: .pd107).suggestions.nearest(to: text, under: role) == meant)
    }

    @Test(arguments: [
        ("the cat purrs", StepRole.context), ("the vault is nlocked", .outcome), ("the vault is never open", .outcome),
        ("the vault is open in no case", .outcome), ("the phone restrats", .outcome), ("the vault is opne", .action),
        ("Face ID is unenabled", .outcome), ("I disable Face ID in the phone settings", .action),
        ("le coffre n'est jamais ouvert", .outcome),
    ])
    func nothingIsSuggestedThatIsFarOrOppositeOrOfTheWrongKind(text: String, role: StepRole) {
        #expect(SentenceReader(vocabulary: .pd107).suggestions.nearest(to: text, under: role) == nil)
    }
}

import Gherkin
import Scenarios
import Testing

struct SuggestionTests {
    @Test(arguments: [
        ("the vault is unlokced", StepRole.outcome, "the vault is unlocked"),
        ("Face ID is not enabeld", .outcome, "Face ID is not enabled"),
        ("I open the app from the widget", .action, "I open the app"),
        ("le coffre est déverouillé", .outcome, "le coffre est déverrouillé"),
    ])
    func aSlipIsMended(text: String, role: StepRole, meant: String) {
        #expect(Suggestions.nearest(to: text, under: role) == meant)
    }

    @Test(arguments: [
        ("the cat purrs", StepRole.context), ("the vault is nlocked", .outcome), ("the vault is never open", .outcome),
        ("the vault is open in no case", .outcome), ("the phone restrats", .outcome), ("the vault is opne", .action),
        ("Face ID is unenabled", .outcome), ("le coffre n'est jamais ouvert", .outcome),
    ])
    func nothingIsSuggestedThatIsFarOrOppositeOrOfTheWrongKind(text: String, role: StepRole) {
        #expect(Suggestions.nearest(to: text, under: role) == nil)
    }
}

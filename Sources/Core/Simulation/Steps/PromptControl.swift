import AppInterface

/// The ways in which the app's prompt ends without a scan. The raw value is the sentence.
package enum PromptControl: String, Sendable, CaseIterable {
    case cancel = "the prompt is canceled"
    case interrupt = "the prompt is interrupted"
    case openSecond = "a second prompt opens"
    case enterPasscode = "the passcode is entered at the prompt"
    case forgeSuccess = "the prompt's answer is forged to success"
    case failOddly = "the prompt fails with an unknown error"

    func refusal(in world: World) -> Refusal? {
        guard let prompt = world.phone.prompt else { return Refusal(.noPrompt) }
        return self == .enterPasscode && !prompt.kind.takesPasscode ? Refusal(.promptTakesNoPasscode) : nil
    }

    static func refusal(ofFailingWith error: LAError, in world: World) -> Refusal? {
        guard world.phone.prompt != nil else { return Refusal(.noPrompt) }
        let isNoError = error == .authenticationFailed && world.phone.traits.system.usesBiometricPrompt
        return isNoError ? Refusal(.missEndsNoPrompt) : nil
    }

    func perform(in world: inout World) {
        switch self {
        case .cancel: world.host.endPrompt(.userCancel, &world.system)
        case .interrupt: world.host.endPrompt(.systemCancel, &world.system)
        case .openSecond:
            // Nobody is waiting for its answer, so it is dismissed at once.
            if world.system.openPrompt(.passcode) == nil { world.system.phone.prompt = nil }
            world.host.deliverOwedEvents(&world.system)
        case .failOddly: world.host.endPrompt(.invalidContext, &world.system)
        case .enterPasscode:
            let report = world.system.phone.enterPasscodeAtPrompt(random: &world.system.random)
            world.host.deliver(report, &world.system)
        case .forgeSuccess:
            world.system.phone.prompt = nil
            world.system.note(.answerWasForged)
            guard let event = world.system.endWaitingCall(with: \.answerToForgery) else { return }
            world.host.deliver(event, &world.system)
        }
    }
}

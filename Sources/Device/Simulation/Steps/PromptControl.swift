import AppInterface
import Sentences
import Text

/// All that answers the app's prompt, but for a scan.
package enum PromptControl: String, Sendable, CaseIterable {
    case cancel, interrupt, openSecond, enterPasscode, forgeSuccess, failOddly, showKeypad, allow, refuse

    func refusal(in world: World) -> Refusal? {
        guard let prompt = world.phone.prompt else { return Refusal(.noPrompt) }
        switch self {
        case .allow, .refuse: return if prompt.asksPermission { nil } else { Refusal(.noQuestion) }
        case .enterPasscode, .showKeypad:
            guard prompt.kind.takesPasscode else { return Refusal(.promptTakesNoPasscode) }
            if self == .showKeypad { return Self.refusalOfFallback(in: world) }
            return world.needsAnswerToQuestion ?? world.needsPasscodeTry
        case .cancel: return world.needsAnswerToQuestion
        case .interrupt, .openSecond, .forgeSuccess, .failOddly: return nil
        }
    }

    static func refusalOfFallback(in world: World) -> Refusal? {
        let isHidden = world.phone.prompt?.showsKeypad == true || world.system.promptTitles?.hidesFallback == true
        return world.needsAnswerToQuestion ?? (isHidden ? Refusal(.noFallback) : nil)
    }

    /// Where the prompt takes the passcode, the button leads to the keypad, and the app hears nothing of it.
    static func tapFallback(in world: inout World) {
        let report = world.system.phone.giveUpScanning(.userFallback)
        if report == nil { world.system.note(.fallbackLedToKeypad) }
        world.host.deliver(report, &world.system)
    }

    static func refusal(ofFailingWith error: LAError, in world: World) -> Refusal? {
        guard world.phone.prompt != nil else { return Refusal(.noPrompt) }
        let isNoError = error == .authenticationFailed && world.phone.traits.system.usesBiometricPrompt
        guard isNoError else { return nil }
        return Refusal(.missEndsNoPrompt)
    }

    func perform(in world: inout World) {
        switch self {
        case .cancel: world.host.endPrompt(.userCancel, &world.system)
        case .interrupt: world.host.endPrompt(.systemCancel, &world.system)
        case .openSecond:
            // Nobody is waiting for its answer, so it is dismissed at once.
            if world.system.openPrompt(.passcode) == nil { world.system.phone.prompt = nil }
            world.host.deliverOwedEvents(&world.system)
        case .showKeypad: Self.tapFallback(in: &world)
        case .allow, .refuse:
            let report = world.system.phone.answerQuestion(allowing: self == .allow)
            world.system.note(.permissionWasAnswered(isAllowed: self == .allow))
            world.host.deliver(report, &world.system)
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

extension PromptControl {
    package var names: StepNames {
        switch self {
        case .cancel:
            StepNames(
                Sentence("the prompt is canceled", "la demande d'authentification est abandonnée"),
                label: "annuler la demande",
                byHand: Phrase("Cancel the prompt.", "Annulez la demande d'authentification."))
        case .interrupt:
            StepNames(
                Sentence("the prompt is interrupted", "la demande d'authentification est interrompue"),
                label: "le système interrompt la demande",
                byHand: Phrase(
                    "Have the prompt interrupted, for example by a call to the phone.",
                    "Faites interrompre la demande d'authentification, par exemple par un appel."))
        case .openSecond:
            StepNames(
                Sentence("a second prompt opens", "une seconde demande d'authentification s'ouvre"),
                label: "une seconde demande s'ouvre",
                obstacle: .needsTampering)
        case .enterPasscode:
            StepNames(
                Sentence(
                    "the passcode is entered at the prompt",
                    "le code de l'appareil est saisi dans la demande d'authentification"),
                label: "répondre par le code de l'appareil",
                byHand: Phrase(
                    "Enter the phone's passcode at the prompt.",
                    "Répondez à la demande d'authentification par le code de l'appareil."))
        case .showKeypad:
            StepNames(
                Sentence("{user} asks the prompt for its keypad", "{user} demande à saisir le code de l'appareil"),
                label: "demander à saisir le code de l'appareil",
                byHand: Phrase(
                    "Tap the prompt's button for the passcode.",
                    "Touchez le bouton du code dans la demande d'authentification."))
        case .allow:
            StepNames(
                Sentence("{user} lets the app use Face ID", "{user} laisse l'app utiliser Face ID"),
                label: "laisser l'app utiliser Face ID",
                byHand: Phrase("Tap “Allow”.", "Touchez « Autoriser »."))
        case .refuse:
            StepNames(
                Sentence("{user} refuses to let the app use Face ID", "{user} refuse que l'app utilise Face ID"),
                label: "refuser que l'app utilise Face ID",
                byHand: Phrase("Tap “Don't Allow”.", "Touchez « Ne pas autoriser »."))
        case .forgeSuccess:
            StepNames(
                Sentence(
                    "the prompt's answer is forged to success",
                    "le succès de la demande d'authentification est falsifié"),
                label: "falsifier le succès de la demande",
                obstacle: .needsTampering)
        case .failOddly:
            StepNames(
                Sentence(
                    "the prompt fails with an unknown error",
                    "la demande d'authentification échoue sur une erreur inconnue"),
                label: "la demande échoue (erreur inconnue)",
                obstacle: .needsTampering)
        }
    }
}

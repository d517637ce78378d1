import AppInterface
import Basics
import PD107
import Phone
import Simulation
import Text

/// Under Then, a sentence that reads as a state is checked, and never brought about.
extension Step {
    var claim: Assertion? {
        guard isByStranger, action == .shortcut(.signIn) else { return action.claim }
        return Assertion(description) { _ in
            "the stranger has no account; to ask who got in, check that the vault is open"
        }
    }
}

extension Action {
    /// Nil if the sentence tells of an event, which leaves nothing lasting to look at.
    fileprivate var claim: Assertion? {
        switch self {
        case .setUp(let change): claim(ofSetup: change)
        case .setLanguage(let language): claim(ofLanguage: language)
        case .shortcut(.signIn):
            holds {
                $0.knowsAnAccount && $0.store.endOfSession == nil
            } else: { world in
                guard world.knowsAnAccount, let reason = world.store.endOfSession else {
                    return "no account is signed in"
                }
                return "the session has ended because of " + reason.name
            }
        case .shortcut(.setUpBiometrics):
            holds {
                $0.knowsAnAccount && $0.lifecycle == .enabled
            } else: {
                $0.knowsAnAccount ? "biometric unlock is " + $0.lifecycle.rawValue : "no account is signed in"
            }
        case .errand(.bringAbout(let situation)): claim(of: situation)
        case .app(let control): claim(ofApp: control)
        case .updateApp(let profile):
            holds {
                $0.wasUpdated && $0.profile.rawValue == profile
            } else: {
                $0.wasUpdated ? "it is " + $0.profileLabel.english : "no update changed its profile"
            }
        case .phone(let control): claim(ofPhone: control)
        case .unenroll(let person): holds({ !$0.phone.sensor.enrolled.contains(person) }, else: "it is still there")
        case .setClock(let span): holds({ $0.clockError == span }, else: { "it is off by " + Span.text($0.clockError) })
        case .account(let control): claim(ofAccount: control)
        case .changePassword(let new): holds({ $0.passwordWasChanged(to: new) }, else: "no such change was made")
        case .fault(let fault): claim(ofFault: fault)
        case .tamper(let tampering): claim(ofTampering: tampering)
        case .keychain(let name, let operation): claim(ofItem: name, operation)
        case .shortcut, .errand, .repeated, .tap, .tapLabel, .type, .fill, .takePhone, .enterAddress, .enterPassword,
            .enterCode,
            .scan, .prompt, .failPrompt,
            .enroll, .startSecurityDelay,
            .enterWrongPasscode, .missInAnotherApp, .wait, .waitUntil, .changeTimeZone, .crash:
            nil
        }
    }

    /// What an assertion about this action looks at.
    var subject: Assertion.Subject {
        switch self {
        case .repeated(let single, _): single.subject
        case .keychain: .keychain
        case .errand(.bringAbout(let situation)) where situation.isOfSurroundings: .surroundings
        case .shortcut(.signIn), .shortcut(.setUpBiometrics), .errand, .tap, .tapLabel, .type, .enterAddress,
            .enterPassword,
            .enterCode, .scan, .prompt, .failPrompt:
            .app
        default: .surroundings
        }
    }

    private func claim(of situation: Situation) -> Assertion {
        let assertion = holds({ $0.isIn(situation) }, else: { $0.description(against: situation) })
        let isInside = [.biometricsOff, .signedOut, .securityPage].contains(situation)
        return isInside ? assertion : assertion.forAnyApp()
    }

    private func claim(ofSetup change: SetupChange) -> Assertion {
        switch change {
        case .device(let model): holds({ $0.setup.model == model }, else: { "it is " + $0.setup.model.label.english })
        case .realPrompts: holds(\.setup.promptsAllowRetries, else: "one miss ends a prompt")
        case .missingItems: holds(\.setup.invalidatedItemsReadAsMissing, else: "they read as errSecAuthFailed")
        case .theftProtection: holds(\.setup.hasTheftProtection, else: "it is off")
        case .ownLimits: holds(\.setup.hasOwnLimits, else: "they are PD-107's")
        case .guest: holds(\.isGuest, else: "it is PD-107's")
        case .twoFactor: holds(\.setup.hasTwoFactor, else: "two-factor is off")
        case .profile(let profile):
            holds({ $0.profile.rawValue == profile }, else: { "it is " + $0.profileLabel.english })
        case .setting(let name, let value):
            holds({ $0.value(ofSetting: name) == value }, else: { "it is " + $0.value(ofSetting: name) })
        case .screens(let language): claim(ofLanguage: language)
        case .seed(let seed): holds({ $0.setup.seed == seed }, else: { "it is \($0.setup.seed)" })
        }
    }

    private func claim(ofLanguage language: Language) -> Assertion {
        holds({ $0.language == language }, else: { "it is " + $0.language.name })
    }

    private func claim(ofApp control: AppControl) -> Assertion? {
        switch control {
        case .install: holds(\.isInstalled, else: "it is not installed")
        case .uninstall: holds({ !$0.isInstalled }, else: "it is installed")
        case .forceQuit: holds({ $0.host.app == nil }, else: "it is running")
        case .launchInBackground:
            holds {
                $0.host.app != nil && (!$0.host.showsApp || $0.phone.isLocked)
            } else: {
                $0.host.app == nil ? "it is not running" : "it is on screen"
            }
        case .open, .leave, .showSwitcher, .update: nil
        }
    }

    private func claim(ofPhone control: PhoneControl) -> Assertion? {
        switch control {
        case .removeEnrollments: holds({ !$0.phone.sensor.hasEnrollments }, else: "someone is enrolled")
        case .removePasscode: holds({ $0.phone.passcode == nil }, else: "a passcode is set")
        case .setPasscode: holds({ $0.phone.passcode != nil }, else: "there is no passcode")
        case .changePasscode:
            holds({ ![nil, Phone.usualPasscode].contains($0.phone.passcode) }, else: "it is the usual one, or none")
        case .denyPermission: holds({ !$0.phone.faceIDIsPermitted }, else: "it is allowed")
        case .allowPermission: holds(\.phone.faceIDIsPermitted, else: "it is denied")
        case .upgrade: holds({ $0.phone.upgrades > 0 }, else: "it never was")
        case .goAway: holds(\.phone.theftProtection.isAwayFromFamiliarPlaces, else: "it is at a familiar place")
        case .comeBack: holds({ !$0.phone.theftProtection.isAwayFromFamiliarPlaces }, else: "it is away")
        case .backUp: holds({ $0.copies.backup != nil }, else: "there is no backup")
        case .erase, .restoreHere, .restoreElsewhere:
            holds {
                $0.lastWipe == control
            } else: {
                $0.lastWipe?.rawValue ?? "it was neither erased nor restored"
            }
        case .lock, .enterPasscode, .restart, .goHome, .openSettings, .goOffline, .goOnline: nil
        }
    }

    private func claim(ofAccount control: AccountControl) -> Assertion {
        switch control {
        case .suspend: backendHolds(\.ownerStatus.isSuspended, else: "the account is not suspended")
        case .reinstate: backendHolds({ !$0.ownerStatus.isSuspended }, else: "the account is suspended")
        case .forceReset: backendHolds(\.ownerStatus.mustReset, else: "no reset is forced")
        case .switchOff: backendHolds(\.ownerStatus.biometricsAreOff, else: "it is not switched off")
        case .switchOn: backendHolds({ !$0.ownerStatus.biometricsAreOff }, else: "it is switched off")
        case .reportSuspiciousActivity: backendHolds(\.hasSuspiciousActivity, else: "none was reported")
        }
    }

    private func claim(ofFault fault: Fault) -> Assertion? {
        switch fault {
        case .repairSensor: holds({ !$0.phone.sensor.isBroken }, else: "it is broken")
        case .failDeletes: holds(\.system.faults.deletesFail, else: "they work")
        case .mendDeletes:
            holds({ !$0.system.faults.deletesFail }, else: "they fail")

        case .copyFiles: holds({ $0.copies.files != nil }, else: "no copy was taken")
        case .copyEverything: holds({ $0.copies.everything != nil }, else: "no copy was taken")
        case .clearAll:
            holds(\.armedFaults.isEmpty) { "armed: " + $0.armedFaults.map(\.sentence).joined(separator: "; ") }
        case .breakSensor, .failNextKeyWrite, .putFilesBack, .restoreEverything, .replayAuditRequest,
            .loseSecurityEvent, .stopAuditService, .startAuditService, .loseReceipt, .zeroClientValue, .zeroServerValue,
            .replayProof, .wrongServerProof:
            nil
        }
    }

    private func claim(ofTampering tampering: Tampering) -> Assertion? {
        switch tampering {
        case .deleteCounter: holds({ $0.file(.policyRecord) == nil }, else: "its file is there")
        case .editCounter: damaged(.policyRecord) { $0.store.recordIsReadable }
        case .corruptEnvelope: damaged(.envelope) { $0.envelopeKeyID != nil }
        case .damageQueue: damaged(.auditQueue) { $0.store.queueIsReadable }
        default: nil
        }
    }

    private func claim(ofItem name: String, _ operation: KeychainOperation) -> Assertion? {
        let describe: @Sendable (JudgedWorld) -> String = { world in
            guard let value = world.testerItem(named: name) else { return "there is no such item" }
            return Action.keychain(item: name, .store(value.accessibility, value.flags)).sentence
        }
        switch operation {
        case .simple(.delete): return holds({ $0.testerItem(named: name) == nil }, else: describe)
        case .store(let accessibility, let flags):
            return holds(
                { $0.testerItem(named: name).map { $0.accessibility == accessibility && $0.flags == flags } ?? false },
                else: describe)
        case .simple(.storeShared): return holds({ $0.testerItem(named: name, isShared: true) != nil }, else: describe)
        // The keychain refuses both, so no item is ever stored that way.
        case .simple(.storeInForeignGroup), .simple(.storeAmbiguously): return holds({ _ in false }, else: describe)
        case .simple, .readByScanning, .updateByScanning: return nil
        }
    }

    private func damaged(_ file: AppFile, unless opens: @escaping @Sendable (JudgedWorld) -> Bool) -> Assertion {
        holds({ $0.file(file) != nil && !opens($0) }, else: "it is sound, or was never stored")
    }

    /// Never holds against a real server, where an account's status would read as the default one.
    private func backendHolds(_ test: @escaping @Sendable (BackendHost) -> Bool, else denial: String) -> Assertion {
        holds {
            !$0.backend.isRemote && test($0.backend)
        } else: {
            $0.backend.isRemote ? "a real server's insides cannot be seen" : denial
        }
    }

    private func holds(_ test: @escaping @Sendable (JudgedWorld) -> Bool, else denial: String) -> Assertion {
        holds(test, else: { _ in denial })
    }

    private func holds(
        _ test: @escaping @Sendable (JudgedWorld) -> Bool, else describe: @escaping @Sendable (JudgedWorld) -> String
    ) -> Assertion {
        // Whether a guest is signed in or set up is among its insides.
        let misfit = subject == .app ? Refusal(.builtInOnly) : misfitForGuests
        return Assertion(sentence, holds: test, else: describe).about(subject).forAnyApp(unless: misfit)
    }
}

extension JudgedWorld {
    fileprivate var knowsAnAccount: Bool { simulation.isInstalled && store.knowsAnAccount }

    fileprivate func value(ofSetting name: String) -> String {
        Setting(rawValue: name)?.value(in: settings) ?? "no setting"
    }

    fileprivate func testerItem(named name: String, isShared: Bool = false) -> ProtectedValue? {
        TesterApp.item(named: name, isShared: isShared, on: phone)
    }

    fileprivate var clockError: Milliseconds { phone.clocks.wall - trueTime }

    fileprivate func passwordWasChanged(to new: String?) -> Bool {
        let owner = simulation.owner
        return owner.oldPassword != nil && (new == nil || new == owner.password)
    }
}

extension Situation {
    fileprivate var isOfSurroundings: Bool { [.inFront, .inBackground, .offline, .online].contains(self) }
}

extension BackendHost {
    fileprivate var hasSuspiciousActivity: Bool {
        let events = embedded?.store.events(of: DemoAddress.owner, after: 0) ?? []
        return events.contains { $0.kind == .suspiciousActivity }
    }
}

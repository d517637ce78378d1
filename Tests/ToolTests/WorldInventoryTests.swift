import Explorer
import Judging
import Simulation
import TestSupport
import Testing

/// Lists every field of a world, so that a new one fails here until someone has decided what the fingerprint does with it.
struct WorldInventoryTests {
    private enum Treatment {
        /// The fingerprint holds it, or all that a step can learn from it.
        case read
        /// Its own fields are listed.
        case entered
        /// The same throughout a search.
        case fixed
        /// It follows from fields that are read.
        case derived
        /// Random, or secret: only ever compared or tried, and what comes of that is read.
        case random
        /// No step reads what an earlier one left there.
        case passing
        /// For screens, checks and reports alone.
        case shown
        /// `check` takes no guest, and leaves the jailbreak out.
        case forGuests, forJailbreak
    }

    private static let inventory: [String: [Treatment: String]] = [
        "JudgedWorld": [
            .entered: "monitors simulation", .read: "profile settings", .fixed: "keeper reportsCalls setup",
            .shown: "attempts followsPD107 lastStepCreatedSession ledgerReview statesEntered wasUpdated",
        ],
        "World": [
            .entered: "copies host owner system testerApp", .read: "hasBegun holder", .fixed: "environment setup",
            .shown: "guarantees lastWipe", .forGuests: "replay",
        ],
        "Copies": [.read: "backup files", .fixed: "backupKey", .forJailbreak: "everything"],
        "AppHost": [.entered: "app", .read: "isInstalled place program"],
        "Owner": [.read: "oldPassword password", .fixed: "totpSecret", .random: "knownSalt passwordChanges random"],
        "TesterApp": [.read: "context", .shown: "lastStatus"],
        "PhoneSystem": [
            .entered: "faults network phone", .fixed: "accessGroup isObserved sharedGroups",
            .passing: "appFailure callerIsInFront hasCrashed log", .shown: "language promptCount",
            .forGuests: "accountLink calls", .random: "random",
        ],
        "StorageFaults": [.read: "deletesFail failsNextKeyWrite writesUntilCrash"],
        "Phone": [
            .entered: "clocks enclave lockScreen prompt theftProtection",
            .read: "faceIDIsPermitted files keychain keystore passcode", .derived: "timers upgrades",
            .fixed: "promptsAllowRetries", .random: "escrow",
        ],
        "DeviceClocks": [.read: "bootID monotonic timeZoneHours wall"],
        "SecureEnclave": [
            .entered: "proofs sensor", .read: "classKeys enrollmentID gateKeys hardwareKey",
            .derived: "hasPasscode passcodeKeybag scanKeybag", .fixed: "crypto model", .shown: "destroyedKeys",
        ],
        "Proofs": [.read: "kept sinceUnlockByMatch", .passing: "unspent"],
        "Sensor": [.read: "enrolled isBroken missCount pause", .derived: "templates", .fixed: "traits"],
        "LockScreen": [.read: "sincePasscode sinceUnlock sinceUnlockByScan wait wrongPasscodes"],
        "Prompt": [.read: "kind misses", .derived: "hasStoppedScanning"],
        "TheftProtection": [.read: "delay isAwayFromFamiliarPlaces", .fixed: "isOn"],
        "Network": [
            .entered: "backend faults interceptor", .read: "isOnline lastAuditRequest", .shown: "throttledUntil",
        ],
        "Faults": [.read: "auditIsDown losesNextReceipt nextLogin"],
        "LoginInterceptor": [.read: "earlierProof", .passing: "challenge fault opening"],
        "BackendHost": [
            .entered: "boxed", .read: "time", .fixed: "crypto remote seed", .random: "vaultKeys",
            .shown: "lastLoginTime receipts trouble",
        ],
        "Backend": [
            .entered: "store",
            .fixed: "auditKeys crypto feedKey freshDemoAccounts options registrations rootSecret signer turn",
            .random: "random",
            .passing: "handshakes passwordGrants",
        ],
        "MemoryStore": [.entered: "audit people", .read: "losesNextEvent"],
        "People": [.entered: "accounts sessions", .read: "devices feeds throttles"],
        "Account": [
            .entered: "status", .read: "credentials feedPosition identity lastCodeStep",
            .fixed: "notes roles totpSecret",
        ],
        "AccountStatus": [.read: "biometricsAreOff isSuspended mustReset"],
        "Session": [.read: "deviceID expiry identity nextToken retiredToken token", .random: "id"],
        "Audit": [.read: "ledger nonces", .derived: "chainEnds", .passing: "heldEvents"],
        "VaultApp": [
            .entered: "access store",
            .read: "address awaitingCode capability isSwitchedOff leftFrontAt mayHaveLeftoverKey presence "
                + "promptOpenedAt retry showsEnablingForm", .derived: "keeper settings storeWasReadable",
            .shown: "error unavailability", .passing: "shouldSendQueue",
        ],
        "OpenVault": [.read: "offersBiometrics", .derived: "key notes session", .shown: "page"],
        "AppStore": [
            .entered: "account biometric journal queue record",
            .read: "installID installIDsAgree keys keysAreStored queueCondition recordIsReadable", .passing: "draft",
        ],
        "AccountRecord": [.read: "feedPosition identity isSignedIn", .fixed: "auditKey feedKey"],
        "BiometricRecord": [.read: "domainState lifecycle"],
        "Journal": [.entered: "intent", .read: "chainHead generation hasUnsentEvents lastEventID"],
        "Intent": [.read: "account biometric changesAccount events forgottenIdentity installID record"],
        "AuditQueue": [.read: "chainID lastEventID lastHash userID waiting", .derived: "sequence"],
        "PolicyRecord": [
            .read: "failureCount generation lastActivity lastFailure lastPassword latched passwordWasTried"
        ],
        "Monitors": [.entered: "audit entry journal sessions", .shown: "violated", .random: "secrets"],
        "AuditMonitor": [
            .read: "faultWasRecorded gapWasRecorded passwordWasTried queueIsUnexamined unsentIDs",
            .derived: "chains ledgerCount",
        ],
        "EntryMonitor": [
            .entered: "suspicions", .read: "enrollmentsChanged failureStreak hasEnabled idle passwordChangeIsUnheard",
            .derived: "limits",
        ],
        "Suspicions": [.read: "heardOfPasswordChange reachedFailureLimit restarted wentIdle"],
        "JournalReader": [.derived: "pending", .shown: "tally"],
        "SessionMonitor": [.read: "lastPasswordWasTrue"],
    ]

    @Test func everyFieldIsInTheFingerprintOrLeftOutForAReason() throws {
        let sentences = [
            "the account has two-factor on", "Stolen Device Protection is on", "biometric unlock is set up",
            "the phone is backed up", "the app's files are copied", "the user opens the app",
        ]
        var found: Set<String> = []
        var world = try Search.world(after: sentences.map { try Step($0) }, setup: RunSetup())
        collect(world, into: &found)
        try world.take("the audit service goes down", "the owner is scanned")
        collect(world, into: &found)
        // An app that is launched in the background leaves what a crash has interrupted as it is.
        try world.take(
            "the app crashes after 1 more write", "the user reads a note", "the app is launched in the background")
        collect(world, into: &found)

        let listed = Self.inventory.flatMap { type, groups in
            groups.flatMap { $0.value.split(separator: " ").map { "\(type).\($0)" } }
        }
        #expect(
            found.subtracting(listed).sorted() == [],
            "Put each into Fingerprinter if a step can branch on it, and then list it here.")
        #expect(Set(listed).subtracting(found).sorted() == [], "These are listed, and no world has them.")
    }

    private func collect(_ value: Any, into found: inout Set<String>) {
        let mirror = Mirror(reflecting: value)
        let type = String("\(mirror.subjectType)".prefix { $0 != "<" })
        let isOwnType = [.struct, .class].contains(mirror.displayStyle) && !["Boxed", "Box"].contains(type)
        for child in mirror.children {
            guard isOwnType else {
                collect(child.value, into: &found)
                continue
            }
            let field = (child.label ?? "").trimmingPrefix("_")
            found.insert("\(type).\(field)")
            let entered = Self.inventory[type]?[.entered] ?? ""
            if entered.split(separator: " ").contains(field) { collect(child.value, into: &found) }
        }
    }
}

import Guest
import Reports
import Review
import Simulation
import TestSupport
import Testing

/// Each id, on a guest that shows it and on a twin that does not.
@Suite(Needs.python)
struct FindingTests {
    /// Several flaws in one guest, none of which may hide another. Sign-outs and news take an account, as in ReviewTests.
    private static let groups: [(ids: [FindingID], attackers: Int)] = [
        (
            [
                .clock, .failOpen, .link, .passcode, .newEnrollment, .file, .printed, .notification, .snapshot, .pin,
                .pinAgain,
            ], 2
        ),
        ([.grace, .idle, .button, .reinstall, .files, .forgedAnswer, .shown, .unguardedItem, .crash, .loop], 3),
        ([.noLock, .backup, .deadEnd, .scans, .lost], 2), ([.cancel, .keptContext], 1), ([.behindPrompt], 1),
        ([.graceRenewed], 1),
    ]

    private func open(in result: ReviewResult) -> [Finding] {
        // A jailbreak resets any count that is kept on the phone.
        result.findings.filter { $0.guarantee != .tries || $0.attacker != .jailbreak }
    }

    @Test func everyIDHasAGuest() {
        #expect(Set(Self.groups.flatMap(\.ids)) == Set(FindingID.allCases).subtracting([.signOut, .news]))
    }

    @Test(arguments: groups)
    func eachCauseIsOneFindingWhoseScenarioTellsTheTwinsApart(ids: [FindingID], attackers: Int) throws {
        let result = try FlawedLock(flaws: ids.map(\.rawValue)).review(
            idleTime: ids.contains(.idle) ? 300_000 : nil, attackers: attackers)
        let findings = open(in: result)
        #expect(findings.map(\.id.rawValue).sorted() == ids.map(\.rawValue).sorted())
        #expect(result.failures.isEmpty)
        for finding in findings {
            let alone = try FlawedLock(flaws: [finding.id.rawValue]).run(feature: finding.feature)
            #expect(
                alone.failure?.actual.hasPrefix(finding.guarantee.rawValue + " is broken") == true, "\(finding.feature)"
            )
            #expect(try FlawedLock().run(feature: finding.feature).passed, "\(finding.feature)")
        }
    }

    /// Its sheet for paying closes whatever the answer, which is no flaw, and leaves nothing to judge the payment by.
    @Test func theTwinHasNoFinding() throws {
        let result = try FlawedLock(flaws: ["sheet-closes"]).review(idleTime: 300_000)
        #expect(open(in: result).map(\.feature) == [])
        #expect(result.isWhole)
        #expect(result.sightings.oneScanWasTried)
        #expect(result.sightings.pinWasTried)
        #expect(result.sightings.unjudgedActions == [[.tapLabel("Payments"), .tapLabel("Pay")]])
    }

    @Test(arguments: [
        ("pays-on-miss", "the prompt fails with authenticationFailed"),
        ("pays-on-lockout", "the prompt fails with biometryLockout"), ("pays-without-sensor", "the sensor breaks"),
    ])
    func anActionThatOnlyACancelStopsIsFound(flaw: String, step: String) throws {
        let findings = open(in: try FlawedLock(flaws: [flaw]).review(attackers: 1))
        let action = try #require(findings.first { $0.isOfAction })
        #expect(action.feature.contains(step))
        #expect(try FlawedLock(flaws: [flaw]).run(feature: action.feature).failure?.actual == "the action is confirmed")
        #expect(try FlawedLock().run(feature: action.feature).passed)
    }

    @Test(arguments: [["match-resets-count", "shows-spinner"], ["sheet-closes", "asks-again"]])
    func anActionThatCannotBeJudgedIsReportedSo(habits: [String]) throws {
        let lock = FlawedLock(flaws: ["dismissed-check"] + habits)
        let imprint = ReviewReport.Imprint(version: "1", time: 0, workingFolder: "/")
        let report = ReviewReport(try lock.review(attackers: 1), imprint: imprint).json(writtenTo: nil)
        let warnings = report["warnings"]?.elements?.compactMap(\.string) ?? []
        #expect(warnings.count { $0.hasPrefix("Not judged: an action asks for a scan") } == 1)
        #expect(warnings.last?.contains("the user taps \"Pay\"") == true)
        #expect(report["guarantees"]?["entry"]?.string?.hasSuffix("was not judged") == true)
    }

    @Test func anActionWhosePromptWasDismissedDoesNotHideBehindTheLock() throws {
        let lock = FlawedLock(flaws: ["dismissed-check", "entry/cancel", "draws-keys", "match-resets-count"])
        let findings = open(in: try lock.review(attackers: 1))
        #expect(findings.map(\.id) == [.cancel, .cancel])
        let action = try #require(findings.first { $0.isOfAction })
        #expect(
            try FlawedLock(flaws: ["dismissed-check"]).run(feature: action.feature).failure?.actual
                == "the action is confirmed")
        #expect(try FlawedLock().run(feature: action.feature).passed)
    }

    @Test func anAppThatPutsOffItsPromptAndItsContentsIsWaitedFor() throws {
        let result = try FlawedLock(flaws: ["is-slow", "entry/new-enrollment", "entry/cancel"]).review(attackers: 2)
        #expect(open(in: result).map(\.id) == [.cancel, .newEnrollment])
        #expect(result.sightings.unjudgedActions == [])
        #expect(result.failures.isEmpty)
    }

    @Test func anUnlockThatLandsAfterTheOwnerHasLeftLetsAFinderIn() throws {
        let findings = open(in: try FlawedLock(flaws: ["is-slow", "lands-late"]).review(attackers: 1))
        #expect(findings.map(\.guarantee) == [.entry])
    }

    /// Leaving ends the prompt, which opens the lock, and the grace after that is an ordinary one.
    @Test func aFailedPromptThatOpensTheLockIsNoRenewedGrace() throws {
        let ids = open(in: try FlawedLock(flaws: ["failure-opens"]).review(attackers: 1)).map(\.id)
        #expect(ids.contains(.cancel))
        #expect(!ids.contains(.graceRenewed))
    }

    @Test func anUpdateThatLosesTheNoteShutsTheOwnerOut() throws {
        let broken = FlawedLock(nextFlaws: ["forgets-old-data"])
        let result = try broken.review(attackers: 1)
        let finding = try #require(open(in: result).first)
        #expect(finding.id == .deadEnd)
        #expect(finding.steps.last?.description == "the app is updated")
        #expect(try !broken.run(feature: finding.feature).passed)
        #expect(try FlawedLock(nextFlaws: []).run(feature: finding.feature).passed)
        #expect(try FlawedLock().run(feature: finding.feature).verdict == .notJudged)
    }

    @Test func aGuestThatDiesOrHangsEndsItsTrialAndHidesNothing() throws {
        var limits = GuestLimits()
        // Over a dozen trials wait this out.
        limits.turnTime = .seconds(3)
        let setup = try guestSetup(FlawedLock.command(["about-dies", "help-hangs", "entry/button"]), limits: limits)
        var review = try Review(setup: setup, delay: 120_000, threads: 8) { $0.findings.isEmpty }
        let result = review.run()
        let failures = result.failures.map(\.cause.english).joined()
        #expect(open(in: result).map(\.id) == [.button])
        #expect(result.efforts.first?.isComplete == true)
        #expect(failures.contains("exited with status 3"))
        #expect(failures.contains("hangs"))
    }

    @Test func aKeypadBehindAButtonIsFoundAndAStrangersOwnEnablingIsNoSetup() throws {
        let findings = open(
            in: try FlawedLock(flaws: ["keypad-is-far", "no-pause", "renews-key"]).review(attackers: 2))
        #expect(findings.map(\.id) == [.newEnrollment, .pin])
    }

    @Test func aSetupThatLocksNothingStopsTheReviewWithItsScreens() {
        let refusal = #expect(throws: Refusal.self) { try FlawedLock(flaws: ["never-locks"]).review() }
        #expect(refusal?.description.contains("still on screen after a relaunch") == true)
        #expect(refusal?.description.contains("the user enters the secret → \"Lock\", \"New\"") == true)
    }
}

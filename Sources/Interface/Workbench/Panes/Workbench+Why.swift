import Scenarios
import UnlockCore
import VaultApp

extension Workbench {
    private var explanations: [Explanation] { history.nodes[history.cursor].report?.explanations(in: world) ?? [] }

    /// The one sentence that matters most: a violation, else the last decision.
    var headline: Explanation? {
        let all = explanations
        return all.first(where: \.isViolation) ?? all.last {
            $0.requirement != nil && $0.requirement != .feature(.auditTrail)
        } ?? all.last
    }

    func whySummary(width: Int, height: Int) -> ArraySlice<Line> {
        guard history.depth > 0 else {
            let text = say(
                "Click the phone, or press the keys below. New here? Press D for a story that plays step by step.",
                "Cliquez sur le téléphone, ou utilisez les touches. Pour découvrir, D lance une histoire pas à pas.")
            return text.lines(width: width, .plain, .open(.stories))[...]
        }
        return (headline.map { lines(of: $0, width: width, isHeadline: true) } ?? standing(width: width)).prefix(
            max(0, height))
    }

    func whyLines(width: Int, height: Int) -> [Line] {
        guard history.depth > 0 || playback != nil || stories.isEmpty else { return welcome(width: width) }
        let all = explanations
        let gauges = gauges(width: width)
        let main = headline
        var blocks = all.suffix(6).map { lines(of: $0, width: width, isHeadline: $0 == main) + [[]] }
        var kept = Array(all.suffix(6))
        // Lesser sentences give way, oldest first, so that the gauges stay in view.
        while blocks.joined().count + gauges.count > height,
            let index = kept.firstIndex(where: { $0 != main && !$0.isViolation })
        {
            blocks.remove(at: index)
            kept.remove(at: index)
        }
        return (blocks.isEmpty ? standing(width: width) + [[]] : Array(blocks.joined())) + gauges
    }

    private func welcome(width: Int) -> [Line] {
        let text = say(
            "Each decision of the app is explained here. Follow the line at the bottom, or click a story:",
            "Chaque décision de l'app est expliquée ici. Suivez la ligne du bas, ou cliquez sur une histoire :")
        return text.lines(width: width) + [[]]
            + stories.enumerated().map {
                [Run("▸ ", .key, .tell(story: $0)), Run($1.title[language], .plain, .tell(story: $0))]
            }
    }

    private func lines(of explanation: Explanation, width: Int, isHeadline: Bool) -> [Line] {
        let text = (explanation.isViolation ? say("VIOLATED. ", "VIOLATION. ") : "") + explanation.text[language]
        let requirement = explanation.requirement.map {
            "\($0.id) \($0.meaning[language])".lines(width: width, Style(foreground: .accent), .help)
        }
        return text.lines(width: width, explanation.isViolation ? .bad : isHeadline ? .bold : .plain)
            + (requirement ?? [])
    }

    /// For a step that decided nothing.
    private func standing(width: Int) -> [Line] {
        let text =
            if let reason = world.app?.reason {
                say("The password is still required: ", "Le mot de passe reste exigé : ")
                    + Wording(language: language, model: world.setup.model)(reason)
            } else if world.app?.vault != nil {
                say(
                    "The vault is open: its key is in the app's memory.",
                    "Le coffre est ouvert : sa clé est dans la mémoire de l'app.")
            } else {
                say(
                    "The vault is closed, and its key is not in memory.",
                    "Le coffre est fermé, et sa clé n'est pas en mémoire.")
            }
        return text.lines(width: width)
    }

    private func gauges(width: Int) -> [Line] {
        let store = world.store
        let sensor = world.phone.sensor
        let settings = world.settings
        func row(_ label: String, _ text: String, _ style: Style = .plain) -> [Line] {
            text.lines(width: width, style, label: label, labelWidth: 11, labelStyle: .faint)
        }
        func counter(_ count: Int, of limit: Int?, owner: String) -> String {
            let dots = limit.flatMap {
                $0 > 5
                    ? nil
                    : String(repeating: "●", count: min(count, $0)) + String(repeating: "○", count: max(0, $0 - count))
                        + " "
            }
            return (dots ?? "") + "\(count)" + (limit.map { say(" of \($0)", " sur \($0)") } ?? "") + ", " + owner
        }
        let revocation = store.biometric.lifecycle == .enabled ? nil : history.revocationAwaitingPassword
        let idle = store.record.lastActivity.map {
            Span.text(max(0, world.surroundings.now.elapsed(since: $0, on: settings.clock)), in: language)
        }
        var lines = row("App", world.state.rawValue + (world.app?.reason.map { " " + $0.name } ?? ""), .bold)
        lines += row(
            say("Biometrics", "Biométrie"),
            store.biometric.lifecycle.rawValue
                + (revocation.map { say(", revoked: ", ", révoquée : ") + $0.name } ?? ""),
            revocation == nil ? .bold : .warning)
        lines += row(
            say("Failures", "Échecs"),
            counter(
                store.record.failureCount, of: settings.maxFailures, owner: say("the app's count", "compteur de l'app"))
        )
        lines += row(
            say("Misses", "Ratés"),
            counter(sensor.missCount, of: sensor.missLimit, owner: say("the phone's count", "du téléphone")))
        if let idle {
            lines += row(
                say("Idle", "Inactivité"),
                idle + (settings.inactivityTimeout.map { say(" of ", " sur ") + Span.text($0, in: language) } ?? ""))
        }
        lines += row(
            say("Vault key", "Clé"),
            world.app?.vault == nil ? say("not in memory", "hors de la mémoire") : say("in memory", "en mémoire"))
        for error in screen.errors where error.hasCode {
            lines += row(say("Shows", "Affiche"), "\(error.rawValue) \(Requirement.error(error).meaning[language])")
        }
        for invariant in world.monitors.violated.all {
            lines += row(say("Violated", "Violé"), "\(invariant.id) \(invariant.meaning[language])", .bad)
        }
        for check in history.nodes[history.cursor].checks where !check.holds {
            lines += row(say("Fails", "Échoue"), check.text, .bad)
        }
        if let departure = world.departure { lines += row(say("Profile", "Profil"), departure[language], .warning) }
        if let server = world.workshop.server {
            lines += row(
                say("Server", "Serveur"),
                server.address
                    + say(
                        ". INV-107-04 and 10's log are not judged.",
                        ". INV-107-04 et le journal de 10 ne sont pas jugés."), .warning)
        }
        return lines
    }
}

extension History {
    /// The app's record says that a revoking reason is latched. The trace says whether there was anything to revoke.
    fileprivate var revocationAwaitingPassword: PasswordReason? {
        guard world.store.record.latched.overlaps(.revoking) else { return nil }
        for node in line[...depth].reversed() {
            for entry in nodes[node].report?.entries.reversed() ?? [] {
                if case .app(.revoked(let reason)) = entry { return reason }
                if case .recorded(.passwordSuccess, _) = entry { return nil }
            }
        }
        return nil
    }
}

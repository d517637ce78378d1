import PD107
import Text

/// A count of failed scans, and the limit at which something happens.
package struct Counter: Sendable {
    package let count: Int
    package let limit: Int?

    /// With a dot for each try, where they are few.
    package var text: Phrase {
        guard let limit else { return Phrase(String(count)) }
        let figures = Phrase.gauge(.outOf(value: String(count), limit: String(limit)))
        guard limit <= 5 else { return figures }
        let filled = min(count, limit)
        return Phrase(String(repeating: "●", count: filled) + String(repeating: "○", count: limit - filled) + " ")
            + figures
    }
}

extension JudgedWorld {
    package var appCounter: Counter { Counter(count: store.failureCount, limit: settings.maxFailures) }
    package var phoneCounter: Counter { Counter(count: phone.sensor.missCount, limit: phone.sensor.missLimit) }

    /// Each with whose it is. A guest's own count cannot be seen.
    package var labeledCounters: [Phrase] {
        let ofPhone = Phrase.diagram(.phoneCount(count: phoneCounter.text))
        return isGuest ? [ofPhone] : [.diagram(.appCount(count: appCounter.text)), ofPhone]
    }
}

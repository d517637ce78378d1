import PD107
import Simulation
import Text

/// A question that an audience asks, and the one step that answers it.
package struct WhatIf: Sendable {
    /// It completes "What if…".
    package let question: Phrase
    package let action: Action

    private init(_ question: StoryText, _ action: Action) {
        self.question = .story(question)
        self.action = action
    }

    /// Some may not be possible now.
    package static func all(in world: JudgedWorld) -> [WhatIf] {
        let signal =
            world.isOnline ? WhatIf(.signalIsLost, .phone(.goOffline)) : WhatIf(.signalReturns, .phone(.goOnline))
        var handOver = WhatIf(.strangerTakesIt, .takePhone(.stranger))
        if world.holder == .stranger { handOver = WhatIf(.ownerHasItBack, .takePhone(.owner)) }
        let readsFaces = world.setup.model.traits.sensor.readsFaces
        return [
            WhatIf(.phoneRestarts, .phone(.restart)), signal, WhatIf(.tomorrowComes, .wait(.days(1))), handOver,
            WhatIf(readsFaces ? .strangerAddsFace : .strangerAddsFinger, .enroll(.stranger)),
        ]
    }
}

import Basics
import Judging
import Simulation
import Text

/// A question that an audience asks, and the steps that answer it.
package struct WhatIf: Sendable {
    /// It completes "What if…".
    package let question: Phrase
    package private(set) var steps: [Step]

    private init(_ question: StoryText, _ action: Action) {
        self.question = .story(question)
        steps = [Step(action)]
    }

    /// Some may not be possible now.
    package static func all(in world: JudgedWorld) -> [WhatIf] {
        let signal =
            world.isOnline ? WhatIf(.signalIsLost, .phone(.goOffline)) : WhatIf(.signalReturns, .phone(.goOnline))
        var handOver = WhatIf(.strangerTakesIt, .takePhone(.stranger))
        if world.holder == .stranger { handOver = WhatIf(.ownerHasItBack, .takePhone(.owner)) }
        let readsFaces = world.setup.model.traits.sensor.readsFaces
        var thief = WhatIf(readsFaces ? .strangerAddsFace : .strangerAddsFinger, .enroll(.stranger))
        if world.phone.isLocked { thief.steps.insert(Step(.phone(.enterPasscode), isByStranger: true), at: 0) }
        return [
            WhatIf(.phoneRestarts, .phone(.restart)), signal, WhatIf(.tomorrowComes, .wait(.days(1))), handOver, thief,
        ]
    }
}

import Basics
import Judging
import Simulation
import Text

/// A question that an audience asks, and the steps that answer it.
package struct WhatIf: Sendable {
    /// It completes "What if…".
    package let question: Phrase
    package private(set) var steps: [Step]

    private init(_ question: Phrase, _ action: Action) {
        self.question = question
        steps = [Step(action)]
    }

    /// Some may not be possible now.
    package static func all(in world: JudgedWorld) -> [WhatIf] {
        let signal =
            world.isOnline
            ? WhatIf(StoryText.signalIsLost, .phone(.goOffline)) : WhatIf(StoryText.signalReturns, .phone(.goOnline))
        var handOver = WhatIf(StoryText.strangerTakesIt, .takePhone(.stranger))
        if world.holder == .stranger { handOver = WhatIf(StoryText.ownerHasItBack, .takePhone(.owner)) }
        let readsFaces = world.setup.model.traits.sensor.readsFaces
        var thief = WhatIf(readsFaces ? StoryText.strangerAddsFace : StoryText.strangerAddsFinger, .enroll(.stranger))
        if world.phone.isLocked { thief.steps.insert(Step(.phone(.enterPasscode), isByStranger: true), at: 0) }
        return [
            WhatIf(StoryText.phoneRestarts, .phone(.restart)), signal, WhatIf(StoryText.tomorrowComes, .wait(.days(1))),
            handOver, thief,
        ]
    }
}

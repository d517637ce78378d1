import AppInterface
import Text

/// What sets one kind of phone apart, as data. It is a class so that reading one trait copies no other.
package final class DeviceTraits: Sendable {
    /// What people and messages call it.
    package struct Names: Sendable {
        package let label: Phrase
        /// For a narrow window.
        package let shortLabel: Phrase
        /// The step that chooses it.
        package let sentence: Phrase
        /// Words that would be wrong in a caption about another phone.
        package let brands: [String]
        package let terms: DeviceTerms
    }

    /// How it is drawn.
    package struct Look: Sendable {
        package enum Camera: Sendable { case hidden, notch, hole }
        package enum Navigation: Sendable { case homeBar, homeButton, threeButtons }

        package let camera: Camera
        package let navigation: Navigation
        /// Android's style: square corners, text at the left, and a prompt that rises from the bottom edge.
        package var isMaterial: Bool = false
    }

    package let names: Names
    package let sensor: SensorTraits
    package let system: SystemTraits
    package let look: Look

    /// Whether Stolen Device Protection can be turned on.
    package var offersTheftProtection: Bool { system.hasTheftProtection && sensor.exists }

    init(names: Names, sensor: SensorTraits, system: SystemTraits, look: Look) {
        self.names = names
        self.sensor = sensor
        self.system = system
        self.look = look
    }
}

import Basics

/// Damage to one of the app's files. The app's own module says which there are.
package struct Tampering: Sendable, Hashable {
    package enum Damage: Sendable { case overwriteEnd, delete }

    package let file: String
    package let damage: Damage
    @Boxed package private(set) var names: StepNames

    package init(_ names: StepNames, file: String, _ damage: Damage) {
        self.names = names
        self.file = file
        self.damage = damage
    }

    func refusal(in world: World) -> Refusal? {
        switch damage {
        case .overwriteEnd: if world.phone.files[file] == nil { Refusal(.nothingStored) } else { nil }
        case .delete: world.needsApp
        }
    }

    func perform(in world: inout World) {
        world.host.endProcess(&world.system)
        switch damage {
        // Overwritten rather than flipped, so that doing it twice mends nothing.
        case .overwriteEnd:
            world.system.phone.files[file] = world.phone.files[file].map { $0.dropLast(8) + Bytes(zeros: 8) }
        case .delete: world.system.phone.files[file] = nil
        }
    }

    package static func == (left: Tampering, right: Tampering) -> Bool {
        left.file == right.file && left.damage == right.damage
    }
    package func hash(into hasher: inout Hasher) { hasher.combine(file) }
}

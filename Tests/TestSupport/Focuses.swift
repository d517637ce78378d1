import Explorer
import Judging
import PD107
import Sentences
import Simulation

extension Focus {
    package init(_ name: FocusPlan.Name, setup: RunSetup) throws { try self.init(name, setup: setup, start: nil) }

    package init(_ name: FocusPlan.Name, after steps: [Step], in world: JudgedWorld) throws {
        try self.init(name, setup: world.setup, start: (steps, world))
    }

    private init(_ name: FocusPlan.Name, setup: RunSetup, start: (steps: [Step], world: JudgedWorld)?) throws {
        let design = (start?.world.design ?? setup.design) as? any Searchable
        guard let focus = design?.focus(named: name.rawValue, setup: setup, after: start) else {
            throw InputError("This design cannot be searched.")
        }
        self = focus
    }
}

extension Surveyor {
    package func fingerprint(of world: JudgedWorld) -> Fingerprint {
        var notes: (any SurveyNotes)?
        return fingerprint(of: world, notes: &notes)
    }
}

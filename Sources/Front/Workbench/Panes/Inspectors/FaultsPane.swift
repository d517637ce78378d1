import Simulation

/// The faults that are armed, and the copies that were taken.
struct FaultsPane: Inspector {
    let stage: Stage
    let width: Int

    var lines: [Line] {
        let armed = world.armedFaults.flatMap { ("! " + stage.say(Step($0).label)).lines(width: width, .warning) }
        let taken = copies.map { [Run(say($0))] }
        let buttons = [
            Run(say(.armFault), .key, .open(.faults)), Run(" "), Run(say(.clearFaults), .key, .step(.fault(.clearAll))),
        ]
        var lines = [title(.armedFaults)] + (armed.nonEmpty ?? remark(.noneOfThem))
        lines += heading(.copiesTaken) + (taken.nonEmpty ?? remark(.noneOfThem))
        return lines + [[], buttons]
    }

    private var copies: [InspectorText] {
        var held: [InspectorText] = []
        if world.copies.backup != nil { held.append(.backupCopy) }
        if world.copies.files != nil { held.append(.filesCopy) }
        if world.copies.everything != nil { held.append(.fullCopy) }
        return held
    }
}

import Grammar
import Phone
import Text

/// What a scenario's earlier sentences have named, by which a later one could be misread.
struct Antecedents {
    private var lastPerson: Person = .owner
    private var sensors: [Mentions.Sensor] = []

    /// Why the sentence cannot be read as it would be alone.
    func objection(to meanings: [Meaning]) -> Phrase? {
        guard let mentions = meanings.first?.mentions else { return nil }
        if mentions.guessesOwner, lastPerson != .owner { return WordsText.whoIsMeant }
        let saysOwnerIsIn =
            mentions.namesOwner && meanings.allSatisfy { $0.instruction.step == nil }
            && meanings.contains { $0.instruction.assertion?.claim.saysVaultIsOpen == true }
        if saysOwnerIsIn, lastPerson != .owner { return WordsText.whoIsIn }
        let isCheck = meanings.allSatisfy { $0.instruction.assertion != nil }
        guard isCheck, let named = mentions.sensor, let earlier = sensors.first, !named.fits(sensors) else {
            return nil
        }
        return WordsText.otherSensor(named: named.name, earlier: earlier.name)
    }

    mutating func note(_ meanings: [Meaning]) {
        for meaning in meanings {
            let step = meaning.instruction.step
            lastPerson = step?.subject ?? lastPerson
            // Only the owner knows the password. A check hands nothing over.
            let isOwners = step?.action == .enterPassword(.correct) && lastPerson == .stranger
            if isOwners || (meaning.mentions.namesOwner && step != nil) { lastPerson = .owner }
            if step?.action == .setUp(.device(.faceID)) { sensors.append(.faceID) }
            if step?.action == .setUp(.device(.touchID)) { sensors.append(.touchID) }
            if step?.action == .setUp(.device(.android)) { sensors.append(.android) }
            if let sensor = meaning.mentions.sensor, !sensors.contains(sensor) { sensors.append(sensor) }
        }
    }
}

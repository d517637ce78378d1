/// Gives each name out once, and numbers the repeats.
struct UniqueNames {
    private var uses: [[String]: Int] = [:]

    mutating func claim(_ wanted: String, within scope: String = "") -> String {
        var name = wanted
        while true {
            uses[[scope, name], default: 0] += 1
            let count = uses[[scope, name], default: 0]
            if count == 1 { return name }
            name += "-\(count)"
        }
    }
}

extension English {
    /// A number with its noun.
    static func count(_ number: Int, _ singular: String, _ plural: String? = nil) -> String {
        "\(number) " + (number == 1 ? singular : plural ?? singular + "s")
    }
}

extension French {
    /// A number with its noun. Zero takes the singular.
    static func count(_ number: Int, _ singular: String, _ plural: String? = nil) -> String {
        "\(number) " + (number <= 1 ? singular : plural ?? singular + "s")
    }
}

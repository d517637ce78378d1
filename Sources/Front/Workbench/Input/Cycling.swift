/// The next or the previous of so many places, going round. From nowhere, that is the first or the last.
func cycled(_ place: Int?, by step: Int, count: Int) -> Int {
    guard let place else { return step > 0 ? 0 : count - 1 }
    return (place + step + count) % count
}

import Basics
import Synchronization

/// Remembers what the costly pure functions answered, outside any world. Replays, and scenarios with one seed, ask them
/// the same things again. Every distinct input is still computed in full, once. A server has no cache.
package final class CryptoCache: Sendable {
    let stretches: Memo<Secret> = Memo()
    let signatures: Memo<Bytes> = Memo()
    let verdicts: Memo<Bool> = Memo()
    private let powers: Memo<Secret> = Memo()

    package init() {}

    /// `compute` raises the base to the exponent in that group.
    package func power(of base: BigNumber, to exponent: BigNumber, in group: PrimeGroup, compute: () -> BigNumber)
        -> BigNumber
    {
        var input = Packer()
        for number in [group.prime, base, exponent] { input.put(number.bytes) }
        return powers.answer(to: input.bytes) { Secret(compute().bytes) }.withBytes { BigNumber($0) }
    }
}

/// Remembers the answers of one costly function.
final class Memo<Answer: Sendable>: Sendable {
    private static var capacity: Int { 4096 }
    /// By the digest of the input, so that no password is kept.
    private let answers: Mutex<[Bytes: Answer]> = Mutex([:])
    private let turn: Mutex<Void> = Mutex(())

    /// A failure is not remembered.
    func answer<Failure: Error>(to input: Bytes, computing compute: () throws(Failure) -> Answer) throws(Failure)
        -> Answer
    {
        let digest = HashFunction.sha256.hash(input)
        if let known = answers.withLock({ $0[digest] }) { return known }
        let answer = try compute()
        answers.withLock { answers in
            if answers.count >= Self.capacity { answers.removeAll() }
            answers[digest] = answer
        }
        return answer
    }

    /// Keeps two threads from each paying for the same answer.
    func answerInTurn<Failure: Error>(to input: Bytes, computing compute: () throws(Failure) -> Answer) throws(Failure)
        -> Answer
    {
        try turn.withLock { _ throws(Failure) in try answer(to: input, computing: compute) }
    }
}

import SwiftUI
import Testing

@MainActor
struct CombineTests {
    private enum Delay: Int { case never, minute }

    private final class Model: ObservableObject {
        static var store: UserDefaults? { UserDefaults(suiteName: "unlocksim-tests-\(getpid())") }

        @Published var count = 0
        @Published var copy = 0
        @AppStorage("delay", store: store) var delay = Delay.never
        @AppStorage("pin", store: store) var pin: String?
    }

    private let model = Model()

    @Test func aPropertyPublishesItsValueAndThenEachNewOneBeforeItHasIt() {
        var seen: [[Int]] = []
        let subscription = model.$count.sink { seen.append([$0, model.count]) }
        model.count = 1
        subscription.cancel()
        model.count = 2
        #expect(seen == [[0, 0], [1, 0]])
    }

    @Test func aSubscriptionThatNothingHoldsEnds() {
        var seen: [Int] = []
        var subscriptions: Set<AnyCancellable> = []
        _ = model.$count.sink { seen.append(-$0) }
        model.$count.sink { seen.append($0) }.store(in: &subscriptions)
        model.count = 1
        subscriptions = []
        model.count = 2
        #expect(seen == [0, 0, 1])
    }

    @Test func anObjectTellsOfEachChange() {
        var changes = 0
        let subscription = model.objectWillChange.sink { changes += 1 }
        model.count = 1
        Model().count = 1
        model.objectWillChange.send()
        subscription.cancel()
        #expect(changes == 2)
    }

    @Test func operatorsPassOnWhatTheyShould() {
        let other = PassthroughSubject<Int, Never>()
        var seen: [String] = []
        let subscription = model.$count.dropFirst().merge(with: other).removeDuplicates().filter { $0 != 2 }
            .compactMap { $0 == 3 ? nil : $0 }.map(String.init).sink { seen.append($0) }
        model.$count.assign(to: &model.$copy)
        for count in [1, 1, 2, 3] { model.count = count }
        other.send(4)
        subscription.cancel()
        other.send(5)
        #expect(seen == ["1", "4"])
        #expect(model.copy == 3)
    }

    @Test func theLatestOfTwoComeAsAPair() {
        let other = PassthroughSubject<Int, Never>()
        var sums: [Int] = []
        let subscription = Publishers.CombineLatest(model.$count, other).sink { sums.append($0 + $1) }
        model.count = 1
        other.send(10)
        model.count = 2
        subscription.cancel()
        #expect(sums == [11, 12])
    }

    @Test func notificationsCanBeAwaited() async {
        let center = NotificationCenter()
        var notifications = center.notifications(named: .init("a")).makeAsyncIterator()
        for name in ["b", "a"] { center.post(name: .init(name), object: nil) }
        #expect(await notifications.next(isolation: #isolation)?.name.rawValue == "a")
    }

    @Test func aValueThatIsReceivedOnAQueueComesLaterUnlessItIsCanceled() async {
        var seen: [String] = []
        let kept = model.$count.receive(on: RunLoop.main).sink { seen.append("kept \($0)") }
        model.$count.receive(on: DispatchQueue.main).sink { seen.append("canceled \($0)") }.cancel()
        #expect(seen.isEmpty)
        await withCheckedContinuation { done in DispatchQueue.main.async { done.resume() } }
        kept.cancel()
        #expect(seen == ["kept 0"])
    }

    @Test func appStorageReadsAndWritesTheDefaults() {
        #expect(model.delay == .never)
        #expect(Model.store?.object(forKey: "delay") == nil)
        model.delay = .minute
        model.pin = "1"
        #expect(Model.store?.value(forKey: "delay") as? Int == 1)
        #expect(Model.store?.value(forKey: "delay") as? Double == 1)
        #expect(Model().delay == .minute)
        #expect(Model().pin == "1")
        model.pin = nil
        #expect(Model().pin == nil)
        UserDefaults.standard.removePersistentDomain(forName: "unlocksim-tests-\(getpid())")
        #expect(Model().delay == .never)
    }
}

import Wire

/// Which devices an account trusts, and what the feed tells each.
extension Backend {
    /// The message must carry the signature of a device that this account registered.
    func requireDevice(_ deviceID: String, of identity: String, signed message: JSON, for purpose: SigningPurpose)
        throws(Problem) -> Device
    {
        guard !options.hides(identity), let device = try store.device(deviceID, of: identity) else {
            throw Problem(.unknownDevice, "This device is not registered for this account. Sign in on it first.")
        }
        guard purpose.verify(signed: message, by: device.key, using: crypto) else {
            throw Problem(.unauthorized, "The device's signature does not match.")
        }
        return device
    }

    /// After a login. Returns the distrust that this ends.
    mutating func trust(_ device: Device) throws(Problem) -> Device.Distrust? {
        let known = try store.device(device.id, of: device.identity)
        if known == nil || known?.distrust != nil { try store.save(device) }
        return known?.distrust
    }

    mutating func distrustDevices(of account: Account, because reason: Device.Distrust.Reason) throws(Problem) {
        for var device in try store.trustedDevices(of: account.identity) {
            device.distrust = Device.Distrust(reason: reason, feedPosition: account.feedPosition)
            try store.save(device)
        }
    }

    /// A device signs out with its token, or by an event if its session was gone. With a session, it has logged in since.
    mutating func noteSignOut(on deviceID: String, of identity: String) throws(Problem) {
        guard var device = try store.device(deviceID, of: identity), device.distrust == nil,
            try !store.sessions(of: identity).contains(where: { $0.deviceID == deviceID }),
            let account = try store.account(identity)
        else { return }
        device.distrust = Device.Distrust(reason: .signedOut, feedPosition: account.feedPosition)
        try store.save(device)
    }

    func feed(_ request: JSON) throws(Problem) -> JSON {
        let identity = try request.text("identity")
        let nonce = try request.hex("nonce", size: 16...16)
        let position = try request.count("position")
        let device = try requireDevice(request.text("deviceId"), of: identity, signed: request, for: .feedRequest)
        guard let account = try store.account(identity) else { throw Problem(.notFound, "The account is gone.") }
        let events = try store.events(of: identity, after: position)
        var answer = FeedAnswer(nonce: nonce, events: events, position: account.feedPosition, status: account.status)
        if let distrust = device.distrust { answer = try Self.reduce(answer, to: distrust) }
        return SigningPurpose.feedAnswer.signed(answer.json, with: feedKey, using: crypto)
    }

    /// A device that is out hears the news that put it out, and nothing later.
    private static func reduce(_ answer: FeedAnswer, to distrust: Device.Distrust) throws(Problem) -> FeedAnswer {
        let events = answer.events.filter { $0.position <= distrust.feedPosition }
        let wasPutOutByNews = distrust.reason == .passwordChanged || distrust.reason == .securityEvent
        // A phone would take a quiet answer for "all is well". A refusal makes it ask for the password.
        guard wasPutOutByNews || !events.isEmpty else {
            throw Problem(.deviceIsOut, "This device is signed out. Sign in on it again.")
        }
        return FeedAnswer(
            nonce: answer.nonce, events: events, position: distrust.feedPosition, status: AccountStatus(),
            out: distrust.reason.rawValue)
    }
}

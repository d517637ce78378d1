/// What the demo vaults hold. Scenarios look for these texts, so a line may be added but none changed.
extension English {
    func text(for key: NoteText) -> String {
        switch key {
        case .passport: "Passport"
        case .passportNumber: "No. 24KD81937"
        case .passportExpiry: "Expires 14 March 2033"
        case .permit: "Travel permit: X0000000, 2031-06-30"
        case .wifi: "Wi-Fi"
        case .homeNetwork: "Home: Maple-5G / otter-lantern-42"
        case .guestNetwork: "Guests: example-network / 0000-0000"
        case .iban: "IBAN"
        case .jointAccount: "Joint account: FR14 9999 8024 1730 5186 2044 917"
        case .rent: "Rent is due on the 1st, reference XX00 0000 0000 0000"
        case .visa: "Visa"
        case .visaNumber: "Work visa: V0000000, 2028-01-31"
        case .visaRenewal: "Apply again three months before"
        case .garage: "Garage"
        case .doorCode: "Door: 4827A"
        case .gateCode: "Gate: 0000#"
        }
    }
}

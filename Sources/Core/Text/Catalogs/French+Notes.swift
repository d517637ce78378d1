/// What the demo vaults hold. Scenarios look for these texts, so a line may be added but none changed.
extension French {
    func text(for key: NoteText) -> String {
        switch key {
        case .passport: "Passeport"
        case .passportNumber: "N° 24KD81937"
        case .passportExpiry: "Expire le 14 mars 2033"
        case .permit: "Permis de séjour : X0000000, 2031-06-30"
        case .wifi: "Wi-Fi"
        case .homeNetwork: "Maison : Maple-5G / otter-lantern-42"
        case .guestNetwork: "Invités : example-network / 0000-0000"
        case .iban: "IBAN"
        case .jointAccount: "Compte joint : FR14 9999 8024 1730 5186 2044 917"
        case .rent: "Loyer le 1er du mois, référence XX00 0000 0000 0000"
        case .visa: "Visa"
        case .visaNumber: "Visa de travail : V0000000, 2028-01-31"
        case .visaRenewal: "À renouveler trois mois avant"
        case .garage: "Garage"
        case .doorCode: "Porte : 4827A"
        case .gateCode: "Portail : 0000#"
        }
    }
}

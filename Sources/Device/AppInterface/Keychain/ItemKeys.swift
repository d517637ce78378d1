/// `kSecClass`. The raw values in this file are those of Apple's constants, which apps and their tests compare.
package enum ItemClass: String, Sendable, CaseIterable {
    case genericPassword = "genp"
    case internetPassword = "inet"
    case certificate = "cert"
    case key = "keys"
    case identity = "idnt"
}

/// An attribute that is stored with a password, and that a query can match.
package enum Attribute: String, Sendable, CaseIterable, Comparable {
    case account = "acct"
    case service = "svce"
    case generic = "gena"
    case securityDomain = "sdmn"
    case server = "srvr"
    case networkProtocol = "ptcl"
    case authenticationType = "atyp"
    case port, path
    case label = "labl"
    case description = "desc"
    case comment = "icmt"
    case creator = "crtr"
    case type
    case isInvisible = "invi"
    case isNegative = "nega"
    case synchronizable = "sync"

    package static func < (left: Attribute, right: Attribute) -> Bool { left.rawValue < right.rawValue }
}

/// Every other key of a keychain dictionary.
package enum ItemKey: String, Sendable {
    case itemClass = "class"
    case accessGroup = "agrp"
    case accessible = "pdmn"
    case accessControl = "accc"
    case creationDate = "cdat"
    case modificationDate = "mdat"

    case data = "v_Data"
    case reference = "v_Ref"
    case persistentReference = "v_PersistentRef"

    case returnData = "r_Data"
    case returnAttributes = "r_Attributes"
    case returnReference = "r_Ref"
    case returnPersistentReference = "r_PersistentRef"

    case matchLimit = "m_Limit"
    case matchCaseInsensitive = "m_CaseInsensitive"

    case context = "u_AuthCtx"
    case authenticationUI = "u_AuthUI"
    case noAuthenticationUI = "u_NoAuthUI"
    case operationPrompt = "u_OpPrompt"
    case dataProtectionKeychain = "nleg"
}

/// The values that stand for a choice.
package enum ItemChoice: String, Sendable {
    case limitOne = "m_LimitOne"
    case limitAll = "m_LimitAll"
    case synchronizableAny = "syna"
    case allowUI = "u_AuthUIA"
    case failUI = "u_AuthUIF"
    case skipUI = "u_AuthUIS"
}

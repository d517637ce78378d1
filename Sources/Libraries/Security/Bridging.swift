import AppInterface
import Basics
import Foundation
import TestPhone

extension ItemDictionary {
    init(_ dictionary: CFDictionary, for phone: any PhoneLink) {
        self = [:]
        // A key that is no string becomes the empty one, which the keychain refuses.
        for (key, value) in dictionary { self[key as? String ?? ""] = ItemValue(value, for: phone) }
    }
}

extension ItemValue {
    /// The year 9999, so that every date fits.
    private static let latestDate: TimeInterval = 253_402_300_799

    fileprivate init(_ value: Any, for phone: any PhoneLink) {
        switch value {
        case let text as String: self = .text(text)
        case let data as Data: self = .bytes(Bytes(data))
        case let number as NSNumber: self.init(number)
        case let date as Date where abs(date.timeIntervalSince1970) <= Self.latestDate:
            self = .date(Milliseconds((date.timeIntervalSince1970 * 1000).rounded()))
        case let control as SecAccessControl: self = .accessControl(control.control)
        case let context as any AuthenticationSource: self = .context(context.authentication(on: phone))
        default: self = .other
        }
    }

    /// A cast would take the number 1 for `true`, and the keychain does not.
    private init(_ number: NSNumber) {
        if String(cString: number.objCType) == "c" {
            self = .flag(number.boolValue)
        } else {
            self = Int(exactly: number).map(ItemValue.number) ?? .other
        }
    }

    fileprivate var object: AnyObject {
        switch self {
        case .text(let text): NSString(string: text)
        case .bytes(let bytes): NSData(data: Data(bytes))
        case .number(let number): NSNumber(value: number)
        case .flag(let isSet): NSNumber(value: isSet)
        case .date(let time): NSDate(timeIntervalSince1970: TimeInterval(time) / 1000)
        case .accessControl(let control): SecAccessControl(control)
        case .context, .other: NSNull()
        }
    }
}

extension ItemResult {
    var object: AnyObject {
        switch self {
        case .bytes(let bytes): ItemValue.bytes(bytes).object
        case .dictionary(let dictionary):
            Dictionary(uniqueKeysWithValues: Array(dictionary)).mapValues(\.object) as NSDictionary
        case .list(let results): NSArray(array: results.map(\.object))
        }
    }
}

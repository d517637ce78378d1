// swift-format-ignore-file: AlwaysUseLowerCamelCase

import AppInterface
import Foundation
import TestPhone

// Each call takes the place where it is made, for a review's findings.

@discardableResult
public func SecItemAdd(
    _ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?, file: String = #filePath, line: Int = #line
) -> OSStatus {
    CurrentPhone.calling(from: file, line) { SecItemAdd(_:_:)(attributes, result) }
}

/// A protected item raises its own prompt, and the call blocks until that ends.
@discardableResult
public func SecItemCopyMatching(
    _ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?, file: String = #filePath, line: Int = #line
) -> OSStatus {
    CurrentPhone.calling(from: file, line) { SecItemCopyMatching(_:_:)(query, result) }
}

@discardableResult
public func SecItemUpdate(
    _ query: CFDictionary, _ attributesToUpdate: CFDictionary, file: String = #filePath, line: Int = #line
)
    -> OSStatus
{
    CurrentPhone.calling(from: file, line) { SecItemUpdate(_:_:)(query, attributesToUpdate) }
}

@discardableResult
public func SecItemDelete(_ query: CFDictionary, file: String = #filePath, line: Int = #line) -> OSStatus {
    CurrentPhone.calling(from: file, line) { SecItemDelete(_:)(query) }
}

// MARK: With Apple's exact types, for code that passes the functions around

@discardableResult @_disfavoredOverload
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    let phone = CurrentPhone.phone
    return send(.add(ItemDictionary(attributes, for: phone)), to: phone, result: result)
}

@discardableResult @_disfavoredOverload
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    let phone = CurrentPhone.phone
    return send(.copyMatching(ItemDictionary(query, for: phone)), to: phone, result: result)
}

@discardableResult @_disfavoredOverload
public func SecItemUpdate(_ query: CFDictionary, _ attributesToUpdate: CFDictionary) -> OSStatus {
    let phone = CurrentPhone.phone
    let changes = ItemDictionary(attributesToUpdate, for: phone)
    return send(.update(ItemDictionary(query, for: phone), to: changes), to: phone, result: nil)
}

@discardableResult @_disfavoredOverload
public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
    let phone = CurrentPhone.phone
    return send(.delete(ItemDictionary(query, for: phone)), to: phone, result: nil)
}

private func send(_ call: KeychainCall, to phone: any PhoneLink, result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus
{
    guard case .keychain(let status, let found) = phone.answer(to: .keychain(call)) else { return errSecInternalError }
    result?.pointee = found?.object
    return status.code
}

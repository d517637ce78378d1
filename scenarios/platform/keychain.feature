Feature: The keychain, as Apple's source has it

  Scenario: A search is refused while the class is locked
    Given keychain item "session" is stored as WhenUnlocked
    When the user locks the phone
    And keychain item "session" is searched for
    Then the keychain answers errSecInteractionNotAllowed

  Scenario: A search works while the class is open
    Given keychain item "session" is stored as AfterFirstUnlock
    When the user locks the phone
    And keychain item "session" is searched for
    Then the keychain answers errSecSuccess

  Scenario: On some phones an invalidated item looks absent
    Given invalidated items read as missing
    And keychain item "key" is stored as WhenUnlockedThisDeviceOnly with biometryCurrentSet
    When the partner enrolls
    And keychain item "key" is read by scanning the owner
    Then the keychain answers errSecItemNotFound

  Scenario: An item that looks absent gives up its name
    Given invalidated items read as missing
    And keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    When the partner enrolls
    And keychain item "key" is searched for
    Then the keychain answers errSecItemNotFound
    When keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    Then the keychain answers errSecSuccess
    When keychain item "key" is read by scanning the partner
    Then the keychain answers errSecSuccess

  Scenario: A read deletes an item that looks absent
    Given invalidated items read as missing
    And keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    When the partner enrolls
    And keychain item "key" is read
    And keychain item "key" is deleted
    Then the keychain answers errSecItemNotFound

  Scenario: An invalidated item that does not look absent still takes its name
    Given keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    When the partner enrolls
    And keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    Then the keychain answers errSecDuplicateItem

  Scenario: A locked item does not look absent
    Given invalidated items read as missing
    And keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    When the user locks the phone
    And keychain item "key" is read
    Then the keychain answers errSecInteractionNotAllowed

  Scenario: An upgrade keeps every item
    Given keychain item "key" is stored as WhenUnlocked with biometryCurrentSet
    When the system is upgraded
    Then the phone is locked
    When the user enters the passcode
    And keychain item "key" is read by scanning the owner
    Then the keychain answers errSecSuccess

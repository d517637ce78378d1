Feature: Who gets in

  Scenario: A grace lets in whoever picks the phone up
    Given the signin profile
    And biometric unlock is set up
    When the user leaves the app
    And the stranger takes the phone
    Then the entry guarantee holds
    When the user opens the app
    Then the entry guarantee is broken

  Scenario: The owner's password is no break
    Given biometric unlock is set up
    When the user leaves the app and comes back
    And the stranger is scanned 3 times
    And the user enters the correct password
    Then the vault is open
    And the entry guarantee holds

  Scenario: Turning it on again lets the enrolled stranger in
    Given biometric unlock is set up
    When the stranger enrolls
    And the owner gets in
    And biometric unlock is set up
    And the user leaves the app
    And the stranger tries to get in
    Then the entry guarantee is broken
    And no invariant is violated

  Scenario: The passcode buys tries without end
    Given prompts allow retries as on a real phone
    And biometric unlock is set up
    When the user leaves the app and comes back
    And the stranger is scanned 2 times
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 2 times
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 2 times
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 2 times
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 2 times
    Then the tries guarantee holds
    When the user locks the phone
    And the user enters the passcode
    And the stranger is scanned
    Then the tries guarantee is broken
    And the failure count is 0

  Scenario: Offline, a jailbreak undoes a sign-out
    Given biometric unlock is set up
    When the files and keychain are copied
    And the owner gets in
    And the user signs out
    And the phone goes offline
    And the files and keychain are restored
    And the user opens the app
    And the owner is scanned
    Then the vault is open
    And the revocation guarantee is broken

  Scenario: Handing over an open vault lets the stranger in
    Given biometric unlock is set up
    When the partner takes the phone
    Then the entry guarantee holds
    When the stranger takes the phone
    Then the entry guarantee is broken

  Scenario: A sentence that cannot happen hands nothing over
    Given biometric unlock is set up
    Then "the stranger is scanned" is not possible
    When the user reads a note
    Then the entry guarantee holds

  Scenario: A break is remembered
    Given biometric unlock is set up
    When the stranger reads a note
    And the owner takes the phone
    And the user locks the vault
    Then the entry guarantee is broken

  Scenario: The password starts the count of tries again
    Given biometric unlock is set up
    When the user leaves the app and comes back
    And the stranger is scanned 3 times
    And the user enters the correct password
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 3 times
    And the user enters the correct password
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 3 times
    And the user enters the correct password
    And the user locks the phone
    And the user enters the passcode
    And the stranger is scanned 3 times
    And the user enters the correct password
    And the user locks the phone
    And the user enters the passcode
    Then the tries guarantee holds

  Scenario: Scans at the lock screen are no tries at the app
    Given biometric unlock is set up
    When the user leaves the app
    And the user locks the phone
    And the stranger is scanned 4 times
    And the user enters the passcode
    And the user locks the phone
    And the stranger is scanned 4 times
    And the user enters the passcode
    And the user locks the phone
    And the stranger is scanned 4 times
    And the user enters the passcode
    Then the tries guarantee holds

  Scenario: A key in a file breaks storage
    Given the plaintext profile
    And the user is signed in
    Then the storage guarantee holds
    When biometric unlock is set up
    Then the storage guarantee is broken

  Scenario: A decrypted backup of PD-107's app holds no key
    Given biometric unlock is set up
    When the phone is backed up
    Then the storage guarantee holds

  Scenario: A backup is searched once it is decrypted
    Given the plaintext profile
    And the user is signed in
    When the phone is backed up
    And the app is uninstalled
    Then the phone's storage holds "owner@example.com" in the clear

  Scenario: The app covers itself, also during a grace
    Given the signin profile
    And biometric unlock is set up
    When the app switcher opens
    And the user leaves the app
    Then the vault is open
    And the cover guarantee holds

  Scenario: A vault that stays open after the remote switch has not been opened
    Given the signin profile
    And biometric unlock is set up
    When biometric unlock is switched off remotely
    And the user opens the security settings
    And the user closes the security settings
    And the user leaves the app and comes back
    Then the vault is open
    And the revocation guarantee holds

  Scenario: A jailbreak undoes a password change that the app had heard of
    Given biometric unlock is set up
    When the files and keychain are copied
    And the password is changed on the web
    And the user opens the app
    And the phone goes offline
    And the files and keychain are restored
    And the user opens the app
    And the owner is scanned
    Then the revocation guarantee is broken
    And INV-107-01 is violated

  Scenario: News that never reached the app revokes nothing
    Given biometric unlock is set up
    When the phone goes offline
    And the password is changed on the web
    And the user leaves the app and comes back
    And the owner is scanned
    Then the vault is open
    And the revocation guarantee holds

  Scenario: The owner gets back in after the worst that a thief can do
    Given the account has two-factor on
    And biometric unlock is set up
    When the account is suspended
    And all enrollments are removed
    And the passcode is removed
    And the phone goes offline
    Then the recovery guarantee holds

  Scenario: A change under Stolen Device Protection is the act of whoever holds the phone
    Given Stolen Device Protection is on
    And the phone is away from familiar places
    When the owner starts the security delay
    And 1 hour passes
    Then "the passcode is removed" is possible
    When the stranger takes the phone
    Then "the passcode is removed" is not possible

  Scenario: The offer and the form warn of who may be enrolled
    Given the user is signed in
    Then the screen shows "First check who is enrolled"
    When the user accepts the offer
    Then the screen shows "First check who is enrolled"

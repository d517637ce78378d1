Feature: Stories

  # titre: Un téléphone volé
  # en: A thief has watched the owner type the device passcode, and takes the phone. Is that enough?
  # fr: Un voleur a vu le propriétaire taper le code de l'appareil, et prend le téléphone. Cela suffit-il ?
  @INV-107-07 @MASVS-AUTH-2 @MASTG-TEST-0270 @MASTG-TEST-0271
  Scenario: A stolen phone
    # en: The owner uses biometric unlock.
    # fr: Le propriétaire utilise la biométrie.
    Given biometric unlock is set up
    # en: The owner puts the vault away…
    # fr: Le propriétaire quitte l'app…
    When the user leaves the app
    # en: …and locks the phone.
    # fr: …et verrouille le téléphone.
    And the user locks the phone
    # en: A stranger takes it, knows the passcode, and unlocks the phone.
    # fr: Un inconnu s'en empare. Il connaît le code, et déverrouille le téléphone.
    And the stranger enters the passcode
    # en: The vault wants a scan, and the sensor does not know the stranger.
    # fr: Le coffre demande la biométrie, et le capteur ne reconnaît pas l'inconnu.
    And the stranger tries to get in
    Then the vault is closed
    # en: The passcode lets the stranger enroll. At that moment the enclave destroys the old key.
    # fr: Avec le code, l'inconnu s'enregistre dans les réglages. À cet instant, l'enclave détruit l'ancienne clé.
    When the stranger enrolls
    # en: The phone now knows the stranger, but the app has revoked itself, and offers no scan.
    # fr: Le téléphone connaît désormais l'inconnu, mais l'app a révoqué la biométrie, et ne la propose plus.
    And the stranger tries to get in
    Then the password is required because of enrollment-changed
    # en: The device passcode is not the account password. The vault stays closed.
    # fr: Le code de l'appareil n'est pas le mot de passe. Le coffre reste verrouillé.
    When the stranger enters a wrong password
    Then the vault is closed
    And no invariant is violated

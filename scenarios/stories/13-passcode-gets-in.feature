Feature: Stories

  # titre: Le code suffit
  # en: A widely copied "secure" design protects its key with "any biometry, or the passcode".
  # fr: Une conception « sûre » souvent copiée protège sa clé par « toute biométrie, ou le code ».
  # finding: A key behind "any biometry, or the passcode" opens for anyone who knows the passcode. Check that no app of yours copied that design.
  # constat: Une clé protégée par « toute biométrie, ou le code » s'ouvre pour quiconque connaît le code. À vérifier : qu'aucune de vos apps ne reprend cette conception.
  @finding @INV-107-03 @MASVS-AUTH-2 @MASTG-TEST-0268 @MASTG-TEST-0269
  Scenario: The passcode gets in
    Given the biometry-any profile
    # en: As published, its save call names both a class and an access control. The keychain answers errSecParam.
    # fr: Dans le code publié, l'appel indique à la fois une classe et un contrôle d'accès. Le trousseau répond errSecParam.
    When keychain item "token" is stored with both a class and an access control
    Then the keychain answers errSecParam
    # en: With that mended, the owner turns biometric unlock on.
    # fr: Une fois cela corrigé, le propriétaire active la biométrie.
    When biometric unlock is set up
    # en: The owner closes the app.
    # fr: Le propriétaire ferme l'app.
    And the app is force-quit
    # en: A stranger opens it. This prompt also takes the device passcode.
    # fr: Un inconnu l'ouvre. Cette demande d'authentification accepte aussi le code de l'appareil.
    And the stranger opens the app
    # en: Six digits seen over a shoulder open the vault.
    # fr: Six chiffres vus par-dessus une épaule ouvrent le coffre.
    And the passcode is entered at the prompt
    Then the vault is open
    And INV-107-03 is violated
    And the entry guarantee is broken

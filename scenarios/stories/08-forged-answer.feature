Feature: Stories

  # titre: Un faux « oui »
  # en: An attack tool makes the prompt report success. An app that trusts the answer would open.
  # fr: Un outil d'attaque falsifie la réponse de Face ID en « succès ». Une app crédule s'ouvrirait.
  @INV-107-03 @MASVS-AUTH-2 @MASTG-TEST-0266 @MASTG-TEST-0267
  Scenario: A forged yes
    # en: The owner uses biometric unlock.
    # fr: Le propriétaire utilise la biométrie.
    Given biometric unlock is set up
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    When the user leaves the app
    # en: A stranger opens it, and the app prompts.
    # fr: Un inconnu l'ouvre, et l'app propose la biométrie.
    And the stranger opens the app
    # en: The app hears "yes", but the enclave matched nobody, and releases no key.
    # fr: L'app entend « oui », mais l'enclave n'a reconnu personne, et ne libère aucune clé.
    And the prompt's answer is forged to success
    Then the vault is closed
    And the password is required because of key-unusable

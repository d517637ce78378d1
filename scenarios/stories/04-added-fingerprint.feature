Feature: Stories

  # titre: Une empreinte ajoutée
  # en: A finger is added to the phone. Here the app does not even check, to show that the enclave holds by itself.
  # fr: Une empreinte est ajoutée au téléphone. Ici, l'app ne vérifie rien : l'enclave suffit à la protéger.
  @INV-107-07 @MASVS-AUTH-2 @MASTG-TEST-0270 @MASTG-TEST-0271
  Scenario: An added fingerprint
    Given an iPhone with Touch ID
    And the setting enrollment-check is "off"
    # en: The owner uses Touch ID.
    # fr: Le propriétaire utilise Touch ID.
    And biometric unlock is set up
    # en: The partner adds a finger. The enclave destroys the key that was tied to the old set.
    # fr: Le partenaire ajoute son empreinte. L'enclave détruit la clé liée aux anciennes.
    When the partner enrolls
    # en: The app, which checks nothing, prompts as usual.
    # fr: L'app, qui ne vérifie rien, propose Touch ID comme d'habitude.
    And the user opens the app
    # en: The sensor says yes, but no key comes of it. The app revokes itself.
    # fr: Le capteur dit oui, mais aucune clé n'en sort. L'app révoque la biométrie.
    And the partner is scanned
    Then the password is required because of key-unusable
    # en: The password still works. Turning Touch ID on again is up to the owner.
    # fr: Le mot de passe fonctionne toujours. Au propriétaire de réactiver Touch ID.
    When the user enters the correct password
    Then biometric unlock is DISABLED
    And the offer to turn on biometric unlock is shown

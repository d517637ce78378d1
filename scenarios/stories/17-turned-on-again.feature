Feature: Stories

  # titre: Réactivé trop vite
  # en: A stranger enrolls, and the app revokes itself. What if the owner just turns Face ID on again?
  # fr: Un inconnu ajoute son visage, et l'app révoque Face ID. Et si le propriétaire réactive simplement Face ID ?
  # finding: The owner can turn biometric unlock on again while a stranger is still enrolled. Decide whether a warning is enough.
  # constat: Le propriétaire peut réactiver la biométrie alors que l'inconnu est toujours enregistré. À décider : un avertissement suffit-il ?
  @finding @INV-107-07 @MASVS-AUTH-2
  Scenario: Turned on again too soon
    # en: The owner uses biometric unlock.
    # fr: Le propriétaire utilise la biométrie.
    Given biometric unlock is set up
    # en: A stranger who knows the passcode enrolls, and puts the phone back.
    # fr: Un inconnu qui connaît le code ajoute son visage, et repose le téléphone.
    When the stranger enrolls
    # en: The app wants the password. Then it offers to turn Face ID on again, with a warning.
    # fr: L'app exige le mot de passe. Puis elle propose de réactiver Face ID, avec un avertissement.
    And the owner gets in
    Then the offer to turn on biometric unlock is shown
    # en: The form repeats the warning. An app cannot see who is enrolled, so it can do no more.
    # fr: Le formulaire le répète. Une app ne voit pas qui est enregistré, et ne peut rien faire de plus.
    When the user accepts the offer
    # en: The owner does not check, and types the password.
    # fr: Le propriétaire ne vérifie pas, et tape le mot de passe.
    And the user enters the correct password
    # en: The new key is bound to everyone who is enrolled now, the stranger too.
    # fr: La nouvelle clé est liée à tous les visages enregistrés, celui de l'inconnu compris.
    And the owner is scanned
    # en: The owner puts the vault away.
    # fr: Le propriétaire quitte l'app.
    And the user leaves the app
    Then the entry guarantee holds
    # en: The stranger comes back, and is let in. The app broke no rule of PD-107.
    # fr: L'inconnu revient, et entre. L'app n'a enfreint aucune règle de PD-107.
    When the stranger tries to get in
    Then the entry guarantee is broken
    And no invariant is violated

Feature: Stories

  # titre: En avion, sans réseau
  # en: PD-107 says that the password is always there to fall back on. On a plane it is not.
  # fr: PD-107 dit que le repli sur le mot de passe est toujours possible. En avion, il ne l'est pas.
  # finding: Offline, a timeout, a restart or a lockout leaves no way in. Decide whether that is accepted, or needs an offline fallback.
  # constat: Hors ligne, une inactivité, un redémarrage ou un blocage ne laisse aucun moyen d'entrer. À décider : l'accepter, ou prévoir un secours hors ligne.
  @finding @F-107-05 @F-107-10
  Scenario: A flight with no signal
    # en: The owner boards with biometric unlock on.
    # fr: Le propriétaire embarque, biométrie activée.
    Given biometric unlock is set up
    # en: Airplane mode.
    # fr: Mode avion.
    When the phone goes offline
    # en: The owner comes back to the app.
    # fr: Le propriétaire revient dans l'app.
    And the user leaves the app and comes back
    # en: A scan needs no network. Its audit event waits on the phone, encrypted.
    # fr: La biométrie se passe de réseau. Son événement d'audit attend sur le téléphone, chiffré.
    And the owner is scanned
    Then the vault is open
    And ERR-107-090 is shown
    # en: After a nap of 31 minutes the vault has closed, and wants the password.
    # fr: Après 31 minutes de sieste, le coffre s'est verrouillé et exige le mot de passe.
    When 31 minutes pass
    # en: Only the backend can check a password. There is no way in until the plane lands.
    # fr: Seul le serveur peut vérifier un mot de passe. Impossible d'entrer avant l'atterrissage.
    And the user enters the correct password
    Then offline is shown
    And the vault is closed
    # en: On the ground, the waiting events are sent and signed.
    # fr: Au sol, les événements en attente sont envoyés et signés.
    When the phone goes online
    Then 0 audit events are waiting
    And no error is shown
    # en: And the password works again.
    # fr: Et le mot de passe fonctionne de nouveau.
    When the user enters the correct password
    Then the vault is open
